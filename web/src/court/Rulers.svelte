<script lang="ts">
  /** Column letters and row numbers, pinned to the window's edges. */
  import { center, COLUMNS, FLOOR, type Point } from './geometry';

  interface Props {
    toScreen: (point: Point) => Point;
    turned: boolean;
    width: number;
    top: number;
    marked?: string | null;
  }
  let { toScreen, turned, width, top, marked }: Props = $props();

  const ROWS = Array.from({ length: 24 }, (_, index) => index + 1);
  const left = $derived(toScreen({ x: FLOOR.left, y: 0 }).x - 12);
  const right = $derived(toScreen({ x: FLOOR.right, y: 0 }).x + 12);
</script>

{#each ROWS as row (row)}
  {const { y } = $derived(toScreen(center(`A${row}`, turned)))}
  <g class={{ marked: marked?.slice(1) === `${row}`, inlaid: left < 8 }}>
    <text x={Math.max(left, 9)} y={y + 5}>{row}</text>
    {#if right < width}<text x={right} y={y + 5}>{row}</text>{/if}
  </g>
{/each}
<rect {width} height={top - 1} />
{#each COLUMNS as letter (letter)}
  <g class={{ marked: marked?.startsWith(letter) }}>
    <text
      x={toScreen(center(`${letter}1`, turned)).x}
      y={top - 7}
      class={{ 'serif-i': letter === 'I' }}
    >
      {letter}
    </text>
  </g>
{/each}

<style>
  rect {
    fill: var(--panel);
  }
  text {
    fill: var(--muted);
    font-size: 14px;
    font-weight: 600;
  }
  .marked text {
    fill: var(--gold);
  }
  .inlaid text {
    fill: #3d2408;
  }
</style>
