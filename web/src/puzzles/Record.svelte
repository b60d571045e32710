<script lang="ts">
  /** A coach's puzzle rating and streaks, and how their last few answers went. */
  import type { Api } from '../api/types';
  import Icon from '../ui/Icon.svelte';

  let { progress }: { progress: Api['PuzzleProgress'] } = $props();

  const { rating, streak, best_streak, days, solved, total, latest } = $derived(progress);
</script>

<section class="panel" aria-label="Your puzzles">
  <dl>
    {#each [['Rating', rating], ['Streak', streak], ['Days in a row', days]] as [name, figure] (name)}
      <div>
        <dt class="muted small">{name}</dt>
        <dd class="display">{figure}</dd>
      </div>
    {/each}
  </dl>
  {#if latest.length}
    <ol class="plain-list" aria-label="Latest answers">
      {#each latest as isRight, index (index)}
        <li class={{ right: isRight }}>
          <Icon name={isRight ? 'check' : 'close'} size={13} />
          <span class="unseen">{isRight ? 'Right' : 'Missed'}</span>
        </li>
      {/each}
    </ol>
  {/if}
  <p class="muted small">{solved} of {total} solved · Best streak {best_streak}</p>
</section>

<style>
  section {
    display: grid;
    flex: none;
    gap: 10px;
    align-content: center;
    padding: 14px 16px;
    text-align: center;
  }
  dl {
    display: flex;
    justify-content: space-around;
  }
  dl div {
    display: flex;
    flex-direction: column-reverse;
  }
  dd {
    font-size: var(--figures, 32px);
  }
  ol {
    display: flex;
    gap: 3px;
    justify-content: center;
  }
  li {
    display: grid;
    place-items: center;
    width: 21px;
    height: 21px;
    border-radius: 5px;
    background: var(--away);
  }
  li :global(svg) {
    stroke-width: 3.5;
  }
  .right {
    background: var(--successful);
    color: var(--ink);
  }
</style>
