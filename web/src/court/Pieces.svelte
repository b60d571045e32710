<script lang="ts">
  /** The players, their names and the ball. */
  import type { Stage } from '../stage/stage.svelte';
  import { theGame } from '../ui/context';
  import Ball from './Ball.svelte';
  import { within } from './camera';
  import { apart, bearing, center, HEIGHT, turn, type Point } from './geometry';
  import type { Overlay } from './overlay';
  import Tag from './Tag.svelte';
  import Token from './Token.svelte';

  interface Props {
    stage: Stage;
    overlay: Overlay;
    turned: boolean;
    /** Where each player is on the screen's court. */
    spots: Record<string, Point>;
  }
  let { stage, overlay, turned, spots }: Props = $props();
  const game = theGame();

  const board = $derived(stage.board);
  const holder = $derived(overlay.placed?.ball ?? board.holder);
  const taken = $derived([
    ...Object.values(spots),
    ...(overlay.ghosts ?? []).map((ghost) => center(ghost.hex, turned)),
  ]);

  /** A label goes on its usual side of a hex, unless somebody stands there and not opposite. */
  function sideFor({ x, y }: Point, usual: 1 | -1) {
    const free = (way: number) => taken.every((p) => apart(p, { x, y: y + way * HEIGHT }) > 20);
    return free(usual) || !free(-usual) ? usual : -usual;
  }
</script>

{#each overlay.ghosts ?? [] as { player, hex, faint } (hex)}
  <Token {player} at={center(hex, turned)} ghost {faint} />
{/each}

{#each Object.entries(spots) as [player, at] (player)}
  <Token
    {player}
    {at}
    ringed={overlay.ringed?.includes(player)}
    pickable={overlay.pickable?.includes(player)}
    guards={(overlay.guards ?? stage.guards).includes(player)}
    rhythm={board.rhythm && player === board.holder}
    offBalance={board.off_balance?.[player]}
  />
{/each}

{#each overlay.gazes ?? [] as { hex, facing } (hex)}
  {const { x, y } = $derived(center(hex, turned))}
  <path
    d="M0-35 7.5-23h-15z"
    transform="translate({x} {y}) rotate({bearing(facing, turned)})"
    fill="#0C1118"
    stroke="#fff"
    stroke-width="1.4"
  />
{/each}

{#each Object.entries(spots) as [player, at] (player)}
  <Tag x={at.x} y={at.y + 28 * sideFor(at, 1)} text={game.players[player]?.surname ?? ''} />
{/each}

{#if stage.ball}
  <Ball at={turn(stage.ball, turned)} lift={stage.ball.lift} radius={12} />
{:else if holder && spots[holder]}
  <Ball at={{ x: spots[holder].x + 18, y: spots[holder].y - 14 }} />
{:else if board.ball}
  <Ball at={center(board.ball, turned)} radius={13} />
{/if}

{#each [...(overlay.tags ?? []), ...stage.tags] as { hex, text } (hex)}
  {const at = $derived(center(hex, turned))}
  <Tag x={within(at.x, 20, 610)} y={at.y + (at.y < 30 ? 48 : -40)} {text} gold />
{/each}
