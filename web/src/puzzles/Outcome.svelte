<script lang="ts">
  /** The panel once a choice has been judged. */
  import type { Api } from '../api/types';
  import Icon from '../ui/Icon.svelte';
  import Rich from '../ui/Rich.svelte';
  import type { Attempt } from './attempt.svelte';
  import Choices from './Choices.svelte';
  import Reason from './Reason.svelte';
  import { headlineOf, isProgress } from './words';

  interface Props {
    attempt: Attempt;
    verdict: Api['Verdict'];
    /** What the answer did for the coach's record. */
    note: string;
    onplay: () => void;
  }
  let { attempt, verdict, note, onplay }: Props = $props();

  const { is_right, yours, proven, reason, goal } = $derived(verdict);
  const missed = $derived(!!yours && !is_right && !isProgress(verdict));
  const attacking = $derived(attempt.posed.side === attempt.stage.board.offense);
</script>

<div class={['headline', { right: is_right, missed }]}>
  <span class="mark">
    <Icon name={is_right ? 'check' : missed ? 'close' : yours ? 'up' : 'hint'} size={24} />
  </span>
  <div>
    <h2>{headlineOf(verdict)}</h2>
    {#if note}<p class="muted small" data-note>{note}</p>{/if}
  </div>
</div>
<Choices rows={attempt.rows} bind:looking={attempt.looking} {attacking} {proven} />
{#if attempt.revealed}
  <Reason text={reason} />
{:else}
  <p>There is a better choice. Retry, or have it shown.</p>
{/if}
<p class="muted small goal"><Rich text={goal} /></p>
<div class="foot thumb-row">
  <button class="button" onclick={() => attempt.retry()}>
    <Icon name="left" size={18} /> Retry <kbd>U</kbd>
  </button>
  <button class="button" onclick={onplay}>
    <Icon name="play" size={18} /> Play it out <kbd>P</kbd>
  </button>
</div>

<style>
  .headline {
    --tone: var(--gold);
    display: flex;
    gap: 12px;
    align-items: center;
  }
  .right {
    --tone: #6fe0b4;
  }
  .missed {
    --tone: var(--away-light);
  }
  .mark {
    display: grid;
    flex: none;
    place-items: center;
    width: 52px;
    height: 45px;
    background: var(--tone);
    clip-path: polygon(25% 0, 75% 0, 100% 50%, 75% 100%, 25% 100%, 0 50%);
    color: var(--ink);
    animation: land 0.3s ease-out;
  }
  .mark :global(svg) {
    stroke-width: 3;
  }
  h2 {
    color: var(--tone);
    font-size: 30px;
  }
  .goal {
    padding-top: 10px;
    border-top: 1px solid var(--border);
  }
  .foot {
    position: sticky;
    bottom: -10px;
    display: flex;
    gap: 6px;
    margin: auto 0 -10px;
    padding: 6px 0;
    background: var(--panel);
  }
  .foot button {
    flex: auto;
    padding: 0 8px;
  }
  @keyframes land {
    from {
      scale: 1.6;
      opacity: 0;
    }
  }
  @media (max-width: 759px), (max-height: 499px) {
    .headline {
      gap: 8px;
    }
    .mark {
      width: 37px;
      height: 32px;
    }
    h2 {
      font-size: 19px;
    }
    p,
    p.small {
      font-size: 12px;
      line-height: 1.3;
    }
    .goal {
      padding-top: 4px;
    }
  }
</style>
