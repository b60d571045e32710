<script lang="ts">
  /** The best choices on the free board, or why they cannot be proven. */
  import Heading from '../../panels/Heading.svelte';
  import Choices from '../../puzzles/Choices.svelte';
  import Reason from '../../puzzles/Reason.svelte';
  import Rich from '../../ui/Rich.svelte';
  import type { Solving } from './solving.svelte';

  let { solving }: { solving: Solving } = $props();

  const { solved, refusal } = $derived(solving.asked ?? { solved: undefined, refusal: undefined });
</script>

{#if solved}
  <Heading eyebrow="Free board" title="Solved" />
  <Choices rows={solving.rows} bind:looking={solving.looking} attacking proven />
  <Reason text={solved.reason} />
  <p class="muted small">
    <Rich text={solved.goal} /> The proof took {solved.positions.toLocaleString()} positions.
  </p>
{:else if refusal}
  <Heading eyebrow="Free board" title="Not solved" />
  <p class="warning" role="alert">{refusal}</p>
  {#if !solving.isLastSecond}
    <button class="button" onclick={() => solving.solveLastSecond()}>
      Set the shot clock to 1, and solve
    </button>
  {/if}
{:else}
  <Heading eyebrow="Free board" title="Solving…" text="Every choice, every reply and every die." />
  <progress aria-label="Solving"></progress>
{/if}

<style>
  progress {
    width: 100%;
    accent-color: var(--orange);
  }
</style>
