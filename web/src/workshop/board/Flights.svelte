<script lang="ts">
  /** A row for each face of the direction die. Picking one shows it alone on the court. */
  import type { Api } from '../../api/types';
  import Die from '../../stage/Die.svelte';
  import Rich from '../../ui/Rich.svelte';
  import type { Lens } from './lens.svelte';

  let { lens, ball }: { lens: Lens; ball: Api['BallStudy'] } = $props();

  const TEXTS = {
    loose: 'One d6 gives the direction, and another the distance.',
    swat: 'It flies straight away from the hoop, and one d6 gives the distance.',
    rebound: 'One d6 gives the direction off the hoop, and another the distance.',
  };

  function way({ lucky, path, stops }: Api['Flight']) {
    if (lucky) return 'Lucky Bounce: it counts.';
    if (!path.length) return 'Straight out of bounds.';
    const out = stops.indexOf(null) + 1;
    return `${path[0]} to ${path.at(-1)}${out ? `, and out on a ${out}${out < 6 ? ' or more' : ''}` : ''}.`;
  }

  const chances = ({ grabbers }: Api['Flight']) =>
    grabbers.length
      ? `In reach of ${grabbers.map((player) => `{${player}}`).join(', then ')}.`
      : '';
</script>

<p class="muted small">
  {TEXTS[ball.ball]}
  {ball.flights.length > 1 ? 'Pick a direction to see its distances.' : ''}
</p>
<div class="flights">
  {#each ball.flights as flight (flight.die)}
    <button
      class="button"
      aria-pressed={flight.die === lens.die}
      onclick={() => (lens.die = flight.die === lens.die ? 0 : flight.die)}
    >
      {#if ball.ball !== 'swat'}
        <span class="die">
          <Die die={{ sides: 6, face: flight.die, tone: 'plain' }} rolling={false} />
        </span>
      {/if}
      <span class="small"><Rich text="{way(flight)} {chances(flight)}" /></span>
    </button>
  {/each}
</div>

<style>
  .flights {
    display: grid;
    gap: 6px;
  }
  button {
    justify-content: start;
    padding: 4px 10px;
    font-weight: 400;
    text-align: left;
    white-space: normal;
  }
  .die :global(svg) {
    display: block;
    width: 34px;
    height: 34px;
  }
</style>
