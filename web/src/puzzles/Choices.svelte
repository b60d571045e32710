<script lang="ts">
  /** Choices with their values. The one that is pressed shows the opponent's best reply. */
  import Rich from '../ui/Rich.svelte';
  import type { Row } from './rows';

  interface Props {
    rows: Row[];
    looking: number;
    attacking: boolean;
    proven: boolean;
  }
  let { rows, looking = $bindable(), attacking, proven }: Props = $props();
</script>

<section aria-label="Choices">
  <p class="label">
    <span class={['chip', { proven }]}>{proven ? 'Proven' : 'Legend’s estimate'}</span>
    {attacking ? 'Points expected' : 'Points allowed'}
  </p>
  {#each rows as { label, isRight, choice, figure }, index (index)}
    <button
      class={['well', { right: isRight }]}
      aria-pressed={index === looking}
      onclick={() => (looking = index)}
    >
      <span><span class="label">{label}</span> <b><Rich text={choice.title} /></b></span>
      <span class="display" data-value>{figure}</span>
      {#if index === looking && choice.reply}
        <span class="muted reply">Best reply: <Rich text={choice.reply.text} /></span>
      {/if}
    </button>
  {/each}
</section>

<style>
  section {
    display: grid;
    gap: 6px;
  }
  p {
    display: flex;
    align-items: center;
    justify-content: space-between;
    font-size: 13px;
  }
  .proven {
    background: var(--perfect);
    color: var(--ink);
  }
  button {
    --tone: var(--away-light);
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 2px 10px;
    align-items: center;
    min-height: 44px;
    padding: 7px 10px;
    border-left: 3px solid var(--tone);
    border-radius: 4px 10px 10px 4px;
    background: var(--well);
    font-size: 13px;
    line-height: 1.35;
    text-align: left;
  }
  .right {
    --tone: #6fe0b4;
  }
  [aria-pressed='true'] {
    box-shadow: 0 0 0 1.5px var(--tone);
  }
  button .label {
    display: block;
    color: var(--tone);
    font-size: 13px;
  }
  .display {
    font-size: 25px;
  }
  .reply {
    grid-column: 1 / 3;
    font-size: 12.5px;
  }
  @media (max-width: 759px), (max-height: 499px) {
    section {
      gap: 4px;
    }
    button {
      padding: 3px 8px;
      font-size: 12px;
      line-height: 1.25;
    }
    button .label {
      display: inline;
    }
    .display {
      font-size: 20px;
    }
    .reply {
      font-size: 12px;
    }
  }
</style>
