<script lang="ts">
  /** A puzzle's part of the court, small and still. */
  import { untrack } from 'svelte';
  import type { GameInfo, Scene } from '../api/types';
  import Ball from '../court/Ball.svelte';
  import Floor from '../court/Floor.svelte';
  import { center, FLOOR, HEIGHT } from '../court/geometry';
  import Hoop from '../court/Hoop.svelte';
  import Lines from '../court/Lines.svelte';
  import { boardOverlay } from '../court/overlay';
  import Token from '../court/Token.svelte';
  import { provideGame } from '../ui/context';

  let props: { game: GameInfo; board: Scene } = $props();
  const { game, board } = untrack(() => props);
  provideGame(game);

  const turned = board.offense === 'away';
  const hoop = game.markings.hoops[board.offense ?? 'home'] ?? '';
  const held = board.at?.[board.holder ?? ''];
  const ball = center(held ?? board.ball ?? hoop, turned);
  const DEPTH = 10 * HEIGHT;
  // In a Fast Break the ball may be far from the hoop.
  const top = Math.max(FLOOR.top, Math.min(ball.y + HEIGHT, FLOOR.bottom) - DEPTH);
</script>

<svg viewBox="{FLOOR.left} {top} {FLOOR.right - FLOOR.left} {DEPTH}" aria-hidden="true">
  <Floor twoPoint={game.markings.two_point} />
  {#each Object.values(game.markings.hoops) as hex (hex)}
    <Hoop at={center(hex, turned)} south={hex !== hoop} />
  {/each}
  <Lines overlay={boardOverlay(board, hoop, {})} {board} {turned} />
  {#each Object.entries(board.at ?? {}) as [player, hex] (player)}
    <Token {player} at={center(hex, turned)} ringed={player === board.holder} />
  {/each}
  <Ball at={held ? { x: ball.x + 18, y: ball.y - 14 } : ball} />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: 8px;
    font-family: var(--display);
    font-weight: 700;
    text-anchor: middle;
  }
</style>
