<script lang="ts">
  /** Both teams' shots at one hoop: Away's end is turned around. */
  import { sideOf, SIDES, type Api } from '../api/types';
  import Floor from '../court/Floor.svelte';
  import { beyond, center, FLOOR, HEIGHT } from '../court/geometry';
  import Hoop from '../court/Hoop.svelte';
  import { theGame } from '../ui/context';

  let { shots }: { shots: Api['ShotTaken'][] } = $props();
  const game = theGame();

  const placed = $derived.by(() => {
    const all = shots.map((shot) => {
      const side = sideOf(shot.player);
      return { ...shot, side, spot: center(shot.at, side === 'away') };
    });
    return all.map((shot) => {
      const same = all.filter(
        ({ spot }) => Math.hypot(spot.x - shot.spot.x, spot.y - shot.spot.y) < 1,
      );
      const spread = same.length > 1 ? 15 : 0;
      return {
        ...shot,
        ...beyond(shot.spot, 90 + (360 * same.indexOf(shot)) / same.length, spread),
      };
    });
  });
  const made = (side: string) => placed.filter((shot) => shot.side === side && shot.made).length;
  const taken = (side: string) => placed.filter((shot) => shot.side === side).length;
  const summary = SIDES.map(
    (side) => `${game.teams[side]?.name} made ${made(side)} of ${taken(side)}.`,
  ).join(' ');
</script>

<h2 class="label">Shot chart</h2>
<svg
  viewBox="{FLOOR.left} {FLOOR.top} {FLOOR.right - FLOOR.left} {11 * HEIGHT}"
  role="img"
  aria-label={summary}
>
  <Floor twoPoint={game.markings.two_point} club={game.teams.home} />
  <Hoop at={center(game.markings.hoops.home ?? '')} south={false} />
  {#each placed as { x, y, side, made, player, points }, index (index)}
    <g transform="translate({x} {y})" color="var(--{side})">
      <title>{game.players[player]?.name} {made ? 'made' : 'missed'} a shot for {points}</title>
      {#if made}
        <rect
          x="-12"
          y="-12"
          width="24"
          height="24"
          rx={side === 'home' ? 12 : 4}
          fill="currentColor"
          stroke="#fff"
          stroke-width="3"
        />
      {:else}
        <path d="M-8-8 8 8M8-8-8 8" stroke="#fff" stroke-width="9" stroke-linecap="round" />
        <path
          d="M-8-8 8 8M8-8-8 8"
          stroke="currentColor"
          stroke-width="4.5"
          stroke-linecap="round"
        />
      {/if}
    </g>
  {/each}
</svg>
<p class="muted small">{summary} A cross is a miss.</p>

<style>
  svg {
    border-radius: 8px;
  }
</style>
