<script lang="ts">
  /** Who plays in one format, and what they cost against its budget. */
  import type { Api } from '../../api/types';
  import { counted, titled } from '../../ui/words';
  import { costOf } from './players';

  interface Props {
    format: Api['Format'];
    players: Api['Player'][];
    places: number[];
    scales: Api['RatingScale'][];
    budget: number;
    onchange: (places: number[]) => void;
  }
  let { format, players, places, scales, budget, onchange }: Props = $props();

  const cost = $derived(
    players.reduce((sum, each, n) => sum + (places.includes(n) ? costOf(each, scales) : 0), 0),
  );

  /** A player who is already in the line-up changes slots with the one he replaces. */
  function put(slot: number, place: number) {
    const replaced = places[slot] ?? place;
    onchange(places.map((each, n) => (n === slot ? place : each === place ? replaced : each)));
  }
</script>

<section class={['panel', { over: cost > budget }]} aria-label="{titled(format.name)} line-up">
  <div class="top">
    <h3>{format.name}</h3>
    {#if places.length}
      <p>
        <b class="display">{cost}</b>
        <span class="muted small">
          of {budget} · {Math.abs(budget - cost)}
          {cost > budget ? 'over' : 'left'}
        </span>
      </p>
    {/if}
  </div>
  <div class="meter" style:--share="{(100 * cost) / budget}%"></div>
  <div class="slots">
    {#each places as place, slot (slot)}
      <select
        class="field"
        aria-label="{titled(format.name)}, player {slot + 1}"
        value={place}
        onchange={(event) => put(slot, Number(event.currentTarget.value))}
      >
        {#each players as { name, number }, n (n)}<option value={n}>{number} {name}</option>{/each}
      </select>
    {:else}
      <p class="muted small">It takes {counted(format.players, 'player')}.</p>
    {/each}
  </div>
</section>

<style>
  section {
    --tone: var(--successful);
    padding: 14px 16px 16px;
  }
  .over {
    --tone: var(--away-light);
  }
  .top {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
  }
  h3,
  b {
    font-size: 25px;
  }
  b {
    color: var(--tone);
  }
  .meter {
    height: 6px;
    margin: 6px 0 12px;
    border-radius: 3px;
    background: linear-gradient(90deg, var(--tone) var(--share), var(--edge) 0);
  }
  .slots {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(140px, 1fr));
    gap: 6px;
  }
</style>
