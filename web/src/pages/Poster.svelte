<script lang="ts">
  /** A picture of the game for the home page, made of the court's own parts. */
  import type { GameInfo } from '../api/types';
  import Ball from '../court/Ball.svelte';
  import Floor from '../court/Floor.svelte';
  import { apart, center, FLOOR, HEIGHT, HEXES } from '../court/geometry';
  import Hoop from '../court/Hoop.svelte';
  import Lines from '../court/Lines.svelte';
  import Marks from '../court/Marks.svelte';
  import { marked } from '../court/overlay';
  import Token from '../court/Token.svelte';
  import Die from '../stage/Die.svelte';
  import { provideGame } from '../ui/context';

  const CAST = {
    h1: [7, 'E8'],
    h2: [11, 'K8'],
    h3: [34, 'K2'],
    a1: [21, 'F5'],
    a2: [3, 'J7'],
    a3: [50, 'J3'],
  } as const;
  const players = Object.fromEntries(
    Object.entries(CAST).map(([player, [number]]) => [player, { number }]),
  );
  provideGame({ players, markings: { rebound_lanes: {} } } as unknown as GameInfo);

  const around = (hex: string, steps: number) =>
    HEXES.filter((other) => apart(center(other), center(hex)) < (steps + 0.1) * HEIGHT);
  const shooter = center('D7');
</script>

<div class="poster" aria-hidden="true">
  <svg viewBox="{FLOOR.left} {FLOOR.top} {FLOOR.right - FLOOR.left} {10.8 * HEIGHT}">
    <Floor twoPoint={around('H2', 5)} />
    <Marks marks={marked(around('E8', 2), 'reach')} turned={false} />
    <Hoop at={center('H2')} south={false} />
    <Lines
      overlay={{
        route: { side: 'home', hexes: ['E8', 'E7', 'D7'] },
        arrow: { kind: 'shot', side: 'home', from: 'D7', to: 'H2' },
      }}
      turned={false}
    />
    <Token player="h1" at={shooter} ghost />
    {#each Object.entries(CAST) as [player, [, hex]] (player)}
      <Token {player} at={center(hex)} ringed={player === 'h1'} />
    {/each}
    <Ball at={{ x: center('E8').x + 18, y: center('E8').y - 14 }} />
  </svg>
  <div class="roll">
    <Die die={{ sides: 20, face: 18, tone: 'successful' }} rolling={false} />
    <p><span class="label">Shot for 3</span><br /><span class="display">Successful</span></p>
  </div>
</div>

<style>
  .poster {
    position: relative;
  }
  svg {
    display: block;
    border-radius: 16px;
    box-shadow: 0 30px 90px #ff8a2b1f;
    font-family: var(--display);
    font-weight: 700;
    text-anchor: middle;
  }
  .roll {
    position: absolute;
    right: 16px;
    bottom: 16px;
    display: flex;
    gap: 10px;
    align-items: center;
    padding: 8px 20px 8px 12px;
    border-bottom: 3px solid var(--orange);
    border-radius: 14px;
    background: var(--surround);
  }
  .display {
    font-size: 24px;
  }
</style>
