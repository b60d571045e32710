<script lang="ts">
  import { theGame } from '../ui/context';
  import { apart, bearing, beyond, center, HEIGHT, hexagon, line, pointAt } from './geometry';
  import type { Gaze } from './overlay';

  let { gaze, turned }: { gaze: Gaze; turned: boolean } = $props();

  const ORIGIN = { x: 0, y: 0 };
  const FIELD = theGame()
    .markings.vision.map(([columns, levels]) => hexagon(pointAt(columns, levels)))
    .join('');
  const EDGES = line([beyond(ORIGIN, -60, 14 * HEIGHT), ORIGIN, beyond(ORIGIN, 60, 14 * HEIGHT)]);
  const at = $derived(center(gaze.hex, turned));

  /** Along whichever edge has more of the floor under it, and never upside down. */
  const caption = $derived.by(() => {
    const [best] = [-1, 1]
      .map((way) => {
        const degrees = bearing(gaze.facing, turned) + 60 * way;
        const spot = beyond(beyond(at, degrees, 5 * HEIGHT), degrees - 90 * way, 12);
        return {
          ...spot,
          angle: (((degrees % 180) + 180) % 180) - 90,
          off: apart(spot, center('H9')),
        };
      })
      .sort((a, b) => a.off - b.off);
    return best && best.off < 5.5 * HEIGHT ? best : undefined;
  });
</script>

<radialGradient id="vision" gradientUnits="userSpaceOnUse" cx="0" cy="0" r={12 * HEIGHT}>
  <stop stop-color="#FFFBE8" stop-opacity="0.56" />
  <stop offset="0.7" stop-color="#FFFBE8" stop-opacity="0.2" />
  <stop offset="1" stop-color="#FFFBE8" stop-opacity="0.12" />
</radialGradient>
<g transform="translate({at.x} {at.y}) rotate({bearing(gaze.facing, turned)})" data-vision>
  <path d={FIELD} fill="url(#vision)" />
  <path d={EDGES} fill="none" stroke="#fff" stroke-width="1.6" stroke-dasharray="6 5" />
</g>
{#if caption}
  <text transform="translate({caption.x} {caption.y}) rotate({caption.angle})" y="5">
    FIELD OF VISION
  </text>
{/if}

<style>
  text {
    fill: #4e2c0c;
    font-size: 14px;
    font-weight: 600;
    letter-spacing: 0.12em;
  }
</style>
