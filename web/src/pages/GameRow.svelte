<script lang="ts">
  import type { Snippet } from 'svelte';
  import { SIDES, type Api } from '../api/types';
  import Crest from '../ui/Crest.svelte';
  import { titled } from '../ui/words';

  let { game, children }: { game: Api['Listed']; children?: Snippet } = $props();

  const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

  const computers = $derived(SIDES.flatMap((side) => game.coaches[side] ?? []).map(titled));
  const about = $derived([
    titled(game.format),
    computers.length
      ? `${computers.length > 1 ? '' : 'against '}${computers.join(' v ')}`
      : game.online
        ? 'by invitation'
        : 'two people',
    ...(game.imported ? ['imported'] : []),
    WHEN.format(1000 * game.updated),
  ]);
  const outcome = $derived.by(() => {
    if (!game.result) return !game.online ? 'Resume' : game.your_turn ? 'Your turn' : 'Waiting';
    const { winner } = game.result;
    if (!winner) return 'Draw';
    if (game.seats.length !== 1 || game.imported) return 'Final';
    return game.seats.includes(winner) ? 'Won' : 'Lost';
  });
</script>

<li>
  <a href="/games/{game.id}">
    {#each SIDES as side (side)}
      {const club = $derived(game.teams[side])}
      {#if club}<span class="wide-only crest"><Crest {club} {side} size={36} /></span>{/if}
    {/each}
    <span class="words">
      <span class="display">
        {game.teams.home?.name}
        {game.score[0]} – {game.score[1]}
        {game.teams.away?.name}
      </span>
      <span class="muted small">{about.join(' · ')}</span>
    </span>
    <span
      class={['chip', { due: ['Resume', 'Your turn'].includes(outcome), won: outcome === 'Won' }]}
    >
      {outcome}
    </span>
  </a>
  {@render children?.()}
</li>

<style>
  li,
  a {
    display: flex;
    gap: 6px;
    align-items: center;
  }
  li {
    flex-wrap: wrap;
    justify-content: end;
    padding: 8px 12px;
  }
  li:not(:first-child) {
    border-top: 1px solid var(--border);
  }
  a {
    flex: 1 0 min(300px, 100%);
    min-width: 0;
    min-height: 44px;
    padding-right: 6px;
    color: inherit;
    text-decoration: none;
  }
  .crest {
    display: flex;
  }
  .words {
    display: grid;
    flex: 1;
    margin-left: 6px;
    overflow-wrap: anywhere;
  }
  .display {
    font-size: 22px;
  }
  a:hover .display {
    color: var(--gold);
  }
  .chip {
    padding: 5px 10px;
    font-size: 15px;
  }
  .due {
    background: var(--gold);
    color: var(--ink);
  }
  .won {
    background: var(--successful);
    color: var(--ink);
  }
</style>
