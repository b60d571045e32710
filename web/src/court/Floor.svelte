<script lang="ts" module>
  import { center, FLOOR, HEIGHT, HEXES, hexagon, MIDDLE, outline, RADIUS } from './geometry';

  const WIDTH = FLOOR.right - FLOOR.left;
  const LENGTH = FLOOR.bottom - FLOOR.top;
  const GRID = HEXES.map((hex) => hexagon(center(hex))).join('');
  const KEY = { half: 2.5 * RADIUS, end: 4.5 * HEIGHT };

  /** Maple boards in a few shades, as one path for each shade. */
  function boards() {
    const shades = ['#D6AA6C', '#DCB277', '#D9AE72', '#DEB57C', '#D4A768'].map((fill) => ({
      fill,
      path: '',
    }));
    let seed = 7;
    const random = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
    const wide = WIDTH / 60;
    for (let x = FLOOR.left; x < FLOOR.right - 1; x += wide) {
      for (let y = FLOOR.top; y < FLOOR.bottom;) {
        const long = Math.min(50 + 170 * random(), FLOOR.bottom - y);
        const shade = shades[Math.floor(random() * shades.length)];
        if (shade) shade.path += `M${x} ${y.toFixed(1)}h${wide}v${long.toFixed(1)}h${-wide}z`;
        y += long;
      }
    }
    return shades;
  }
  const BOARDS = boards();
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Club } from '../api/types';
  import { crestPath } from '../ui/crests';

  interface Props {
    twoPoint: string[];
    club?: Club;
    /** Drawn on the wood, under the paint's lines. */
    children?: Snippet;
  }
  let { twoPoint, club, children }: Props = $props();

  const inside = $derived(twoPoint.map((hex) => hexagon(center(hex))).join(''));
  const arc = $derived(outline(twoPoint));
  const ENDS = ['', `rotate(180 ${MIDDLE.x} ${MIDDLE.y})`];
  const [left, right] = [MIDDLE.x - KEY.half, MIDDLE.x + KEY.half];
</script>

<!-- For the tokens, which stand on every floor. -->
<linearGradient id="sheen" x2="0" y2="1">
  <stop stop-color="#fff" stop-opacity="0.16" />
  <stop offset="1" stop-opacity="0.24" />
</linearGradient>
<clipPath id="floor"><rect x={FLOOR.left} y={FLOOR.top} width={WIDTH} height={LENGTH} /></clipPath>
<g clip-path="url(#floor)">
  {#each BOARDS as { fill, path } (fill)}
    <path d={path} {fill} stroke="#8A5E26" stroke-opacity="0.09" stroke-width="0.6" />
  {/each}
  {#each ENDS as transform (transform)}
    <path {transform} d={inside} fill="#9A5A1A" fill-opacity="0.13" />
  {/each}
  {@render children?.()}
  {#each ENDS as transform (transform)}
    <path {transform} d="M{left} {FLOOR.top}V{KEY.end}H{right}V{FLOOR.top}" class="key" />
  {/each}
  <path d={GRID} fill="none" stroke="#4E2C0C" stroke-opacity="0.24" />
  {#each ENDS as transform (transform)}
    <g {transform}>
      <clipPath id="key{transform.length}">
        <path d="M{left} {FLOOR.top}V{KEY.end}H{right}V{FLOOR.top}" />
      </clipPath>
      <path d={GRID} clip-path="url(#key{transform.length})" class="key-grid" />
      <path d="M{left} {KEY.end}a1 1 0 0 0 {2 * KEY.half} 0" class="line" />
      <path d="M{left} {KEY.end}a1 1 0 0 1 {2 * KEY.half} 0" class="line dashed" />
      {#each [2, 3, 3.75] as rows (rows)}
        <path d="M{left} {rows * HEIGHT}h-7M{right} {rows * HEIGHT}h7" class="line" />
      {/each}
      <path d={arc} class="arc" />
    </g>
  {/each}
  <path d="M{FLOOR.left} {MIDDLE.y}H{FLOOR.right}" class="line" />
  <circle cx={MIDDLE.x} cy={MIDDLE.y} r={KEY.half} class="key" />
  <path
    d={crestPath(club?.crest ?? '')}
    transform="translate({MIDDLE.x - 50} {MIDDLE.y - 52}) scale(2.1)"
    fill="#D9C49A"
    fill-opacity="0.8"
    fill-rule="evenodd"
  />
</g>
<rect x={FLOOR.left} y={FLOOR.top} width={WIDTH} height={LENGTH} class="line" />

<style>
  .line,
  .key {
    fill: none;
    stroke: #fbf7ee;
    stroke-width: 2.2;
  }
  .key {
    fill: #143a58;
    fill-opacity: 0.94;
  }
  .key-grid {
    fill: none;
    stroke: #cde3ff;
    stroke-opacity: 0.13;
  }
  .dashed {
    stroke-dasharray: 10 9;
    stroke-opacity: 0.5;
  }
  .arc {
    fill: none;
    stroke: #173a52;
    stroke-width: 4.2;
    stroke-linecap: round;
  }
</style>
