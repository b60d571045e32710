<script lang="ts">
  /** Why a choice is the best: the point, and under it the figures. */
  import Rich from '../ui/Rich.svelte';

  let { text }: { text: string } = $props();
</script>

<div data-reason>
  {#each text.split(/(?<=\.) /) as sentence, index (index)}
    <p class={{ 'muted small': index > 0 }}><Rich text={sentence} /></p>
  {/each}
</div>

<style>
  div {
    display: grid;
    gap: 6px;
  }
  @media (max-width: 759px), (max-height: 499px) {
    div {
      gap: 2px;
    }
    p,
    p.small {
      font-size: 12px;
      line-height: 1.3;
    }
  }
</style>
