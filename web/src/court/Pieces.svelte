<script lang="ts">
  /** The players, their names and the ball. */
  import type { Stage } from '../stage/stage.svelte';
  import { theGame } from '../ui/context';
  import Ball from './Ball.svelte';
  import { bearing, center, turn, type Point } from './geometry';
  import { arrange } from './labels';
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
  const labels = $derived(
    arrange(
      [
        ...Object.entries(spots).map(([player, at]) => ({
          ...at,
          text: game.players[player]?.surname ?? '',
          gold: false,
        })),
        ...[...(overlay.tags ?? []), ...stage.tags].map(({ hex, text }) => ({
          ...center(hex, turned),
          text,
          gold: true,
        })),
      ],
      [
        ...Object.values(spots),
        ...[
          ...(overlay.ghosts ?? []).map(({ hex }) => hex),
          ...Object.values(game.markings.hoops),
          ...(board.ball ? [board.ball] : []),
        ].map((hex) => center(hex, turned)),
      ],
    ),
  );
</script>

{#each overlay.ghosts ?? [] as { player, hex, faint } (hex)}
  <Token {player} at={center(hex, turned)} ghost {faint} />
{/each}

{#each Object.entries(spots) as [player, at] (player)}
  <Token
    {player}
    {at}
    hex={overlay.placed?.at[player] ?? board.at?.[player]}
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

{#each labels as label, index (index)}<Tag {...label} />{/each}

{#if stage.ball}
  <Ball at={turn(stage.ball, turned)} lift={stage.ball.lift} radius={12} />
{:else if holder && spots[holder]}
  <Ball at={{ x: spots[holder].x + 18, y: spots[holder].y - 14 }} />
{:else if board.ball}
  <Ball at={center(board.ball, turned)} radius={13} />
{/if}
