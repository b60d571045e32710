<script lang="ts">
  let { rows, label }: { rows: string[]; label: string } = $props();

  const MARGIN = 4; // squares of white, which scanners need
  const size = $derived(rows.length + 2 * MARGIN);
  const path = $derived(
    rows
      .flatMap((row, y) =>
        Array.from(row.matchAll(/1+/g), ({ 0: { length }, index }) => {
          return `M${index} ${y}h${length}v1h-${length}z`;
        }),
      )
      .join(''),
  );
</script>

<svg viewBox="{-MARGIN} {-MARGIN} {size} {size}" role="img" aria-label={label}>
  <path d={path} shape-rendering="crispEdges" />
</svg>

<style>
  svg {
    width: 225px;
    margin: auto;
    border-radius: 12px;
    background: #fff;
  }
</style>
