<script lang="ts">
  /** The court in its window: the camera, and pointers turned into hexes. */
  import { untrack, type Snippet } from 'svelte';
  import { cubicInOut } from 'svelte/easing';
  import { Tween } from 'svelte/motion';
  import type { Chooser } from '../choices/chooser.svelte';
  import type { Stage } from '../stage/stage.svelte';
  import { theGame } from '../ui/context';
  import Icon from '../ui/Icon.svelte';
  import { phone } from '../ui/screen';
  import Shirt from '../ui/Shirt.svelte';
  import { confined, following, overview, within, type View } from './camera';
  import Floor from './Floor.svelte';
  import { apart, center, hexagon, hexAt, MIDDLE, turn, type Point } from './geometry';
  import Hoop from './Hoop.svelte';
  import Lines from './Lines.svelte';
  import Marks from './Marks.svelte';
  import { boardOverlay, type Overlay } from './overlay';
  import Pieces from './Pieces.svelte';
  import Rulers from './Rulers.svelte';
  import Vision from './Vision.svelte';

  interface Props {
    stage: Stage;
    chooser?: Chooser | null;
    /** Drawn when there is no chooser. */
    drawing?: Overlay;
    /** Hexes that a lesson points at. */
    spotlight?: string[];
    children?: Snippet;
  }
  let { stage, chooser, drawing, spotlight = [], children }: Props = $props();
  const game = theGame();

  let svg: SVGSVGElement;
  let width = $state(0);
  let height = $state(0);
  let zoomedOut = $state(false);
  let dragged = $state<{ player: string; at: Point } | null>(null);
  let press: {
    start: Point;
    view: View;
    player?: string;
    moved: boolean;
    chooser: unknown;
  } | null = null;

  const board = $derived(stage.board);
  const turned = $derived(board.offense === 'away');
  const hoop = $derived(game.markings.hoops[board.offense ?? 'home'] ?? '');
  const overlay = $derived(boardOverlay(board, hoop, chooser?.overlay ?? drawing ?? {}));
  const standing = $derived({ ...board.at, ...overlay.placed?.at });
  const spots = $derived(
    Object.fromEntries(
      Object.entries(standing).map(([player, hex]) => [
        player,
        dragged?.player === player
          ? dragged.at
          : turn(stage.runner?.player === player ? stage.runner : center(hex), turned),
      ]),
    ),
  );

  const top = $derived(phone.current ? 22 : 27);
  const frame = $derived({ width: width - (phone.current ? 0 : 50), height: height - top });
  /** Too small to show the half at a size that can be played on, as a phone is either way up. */
  const cramped = $derived(phone.current || frame.height < 380);
  const view = new Tween<View>({ ...MIDDLE, scale: 0 }, { easing: cubicInOut });
  const origin = $derived({
    x: width / 2 - view.current.x * view.current.scale,
    y: top + frame.height / 2 - view.current.y * view.current.scale,
  });

  const toScreen = ({ x, y }: Point) => ({
    x: origin.x + x * view.current.scale,
    y: origin.y + y * view.current.scale,
  });

  // Text, so that the camera stays put until what it has to show really changes.
  const framed = $derived.by(() => {
    const pointed = chooser?.cursor ? [chooser.cursor] : [];
    if (!cramped || zoomedOut) return `${[...Object.values(standing), ...pointed]}`;
    const holder = standing[board.holder ?? ''] ?? board.ball ?? hoop;
    return `${[...pointed, ...spotlight, ...(overlay.focus ?? stage.focus ?? [holder])]}`;
  });

  let wasTurned: boolean | undefined;
  $effect(() => {
    if (frame.width <= 0 || frame.height <= 0) return;
    const points = framed.split(',').flatMap((hex) => (hex ? center(hex, turned) : []));
    const fixed = !cramped || zoomedOut;
    const whole = zoomedOut && !cramped;
    const [window, flipped] = [frame, wasTurned !== turned];
    untrack(() => {
      const from = flipped ? MIDDLE.x : view.target.x;
      const next = fixed ? overview(window, points, whole) : following(from, window, points);
      view.set(next, { duration: flipped ? 0 : stage.motion(380) });
      if (flipped && wasTurned !== undefined && board.holder && Object.keys(standing).length > 1) {
        const spin = [
          { rotate: '-180deg', scale: 0.55 },
          { rotate: '0deg', scale: 1 },
        ];
        svg.animate(spin, { duration: stage.motion(800), easing: 'ease-in-out' });
      }
      wasTurned = turned;
    });
  });

  function pointOf(event: PointerEvent): Point {
    const box = svg.getBoundingClientRect();
    return {
      x: (event.clientX - box.left - origin.x) / view.current.scale,
      y: (event.clientY - box.top - origin.y) / view.current.scale,
    };
  }
  const hexOf = (event: PointerEvent) => hexAt(turn(pointOf(event), turned));

  function down(event: PointerEvent) {
    if (event.button !== 0) return;
    const hex = hexOf(event);
    const player = chooser?.draggable.find((p) => standing[p] === hex);
    const start = { x: event.clientX, y: event.clientY };
    press = { start, view: view.current, player, moved: false, chooser };
    svg.setPointerCapture(event.pointerId);
  }

  function move(event: PointerEvent) {
    const now = { x: event.clientX, y: event.clientY };
    if (!press) {
      if (event.pointerType === 'mouse') chooser?.point(hexOf(event) ?? null);
      return;
    }
    press.moved ||= apart(now, press.start) > 9;
    if (!press.moved) return;
    if (press.player && press.chooser === chooser) {
      if (!dragged) chooser?.lift(press.player);
      chooser?.point(hexOf(event) ?? null);
      dragged = { player: press.player, at: pointOf(event) };
    } else {
      const { x, y, scale } = press.view;
      const [east, south] = [(now.x - press.start.x) / scale, (now.y - press.start.y) / scale];
      panTo({ x: x - east, y: y - south, scale });
    }
  }

  function up(event: PointerEvent) {
    const hex = hexOf(event);
    // A press that began before this prompt is no answer to it.
    if (hex && press && press.chooser === chooser) {
      const mouse = event.pointerType === 'mouse';
      if (dragged) chooser?.drop(hex, mouse);
      else if (!press.moved) chooser?.pick(hex, mouse);
    }
    press = dragged = null;
  }

  const panTo = (next: View, duration = 0) => view.set(confined(next, frame), { duration });

  const outOfView = $derived(
    Object.entries(spots).flatMap(([player, spot]) => {
      const { x, y } = toScreen(spot);
      if (x > -4 && x < width + 4 && y > top - 4 && y < height + 4) return [];
      return {
        player,
        spot,
        x: within(x, 22, width - 22),
        y: within(y, top + 22, height - (x < 108 ? 50 : 22)),
      };
    }),
  );
  const ring = $derived(chooser?.cursor ?? chooser?.hovered);
</script>

<div class="window" bind:clientWidth={width} bind:clientHeight={height}>
  <svg
    bind:this={svg}
    role="img"
    aria-label="The court. {stage.describe(game)}"
    class={{ pointing: chooser?.hovered }}
    onpointerdown={down}
    onpointermove={move}
    onpointerup={up}
    onpointercancel={() => (press = dragged = null)}
    onpointerleave={() => chooser?.point(null)}
    onwheel={(event) => panTo({ ...view.target, y: view.target.y + event.deltaY })}
  >
    <g
      id="court"
      transform="translate({origin.x} {origin.y}) scale({view.current.scale})"
      data-turned={turned}
    >
      <Floor twoPoint={game.markings.two_point} club={game.teams.home}>
        {#each overlay.gazes?.filter((gaze) => gaze.field) ?? [] as gaze, index (index)}
          <Vision {gaze} {turned} />
        {/each}
      </Floor>
      <Marks marks={overlay.marks ?? {}} {turned} />
      {#each Object.values(game.markings.hoops) as hex (hex)}
        {const at = $derived(center(hex, turned))}
        <Hoop {at} south={at.y > MIDDLE.y} swish={hex === hoop && stage.flash?.basket} />
      {/each}
      <Lines {overlay} {board} trail={stage.trail} {turned} />
      {#if ring}<path d={hexagon(center(ring, turned))} class="ring" />{/if}
      {#each spotlight as hex (hex)}
        <path d={hexagon(center(hex, turned), 35)} class="spotlight" data-spotlight={hex} />
      {/each}
      <Pieces {stage} {overlay} {turned} {spots} />
    </g>
    <Rulers {toScreen} {turned} {width} {top} marked={ring ?? overlay.ghosts?.[0]?.hex} />
  </svg>

  {#each outOfView as { player, spot, x, y } (player)}
    {const shirt = $derived(game.players[player])}
    <button
      class="edge"
      style:left="{x}px"
      style:top="{y}px"
      aria-label="Show {shirt?.number} {shirt?.surname}, who is out of view"
      onclick={() => panTo({ ...view.target, ...spot }, stage.motion(300))}
    >
      <Shirt {player} />
    </button>
  {/each}
  <button
    class="button square overview"
    aria-label={cramped ? 'Show the whole half' : 'Show the whole court'}
    aria-pressed={zoomedOut}
    onclick={() => (zoomedOut = !zoomedOut)}
  >
    <Icon name="overview" />
  </button>
  {@render children?.()}
</div>

<style>
  .window {
    position: relative;
    min-height: 0;
    overflow: hidden;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    font-family: var(--display);
    font-weight: 700;
    text-anchor: middle;
    touch-action: none;
    user-select: none;
  }
  .pointing {
    cursor: pointer;
  }
  .ring,
  .spotlight {
    fill: none;
    stroke: #0c1118;
    stroke-width: 2.5;
    stroke-linejoin: round;
  }
  .spotlight {
    fill: #fff6;
    stroke: #d23c00;
    stroke-width: 6;
    animation: beckon 0.8s infinite alternate;
  }
  .edge {
    position: absolute;
    width: 44px;
    height: 44px;
    translate: -50% -50%;
    border-radius: 50%;
    background: radial-gradient(circle, #0c1118b3 17px, transparent 18px);
  }
  .overview {
    position: absolute;
    right: 32px;
    bottom: 8px;
  }
  @media (max-width: 759px) {
    .overview {
      top: 28px;
      right: 6px;
      bottom: auto;
    }
  }
  @keyframes beckon {
    to {
      opacity: 0.55;
    }
  }
</style>
