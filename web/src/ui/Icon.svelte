<script lang="ts" module>
  import artwork from '../../../src/hexhoops/data/artwork.json';

  const ring = (x: number, y: number, r: number) =>
    `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

  const PATHS = {
    undo: 'M9 5 4 10l5 5M4 10h10.5a5 5 0 0 1 0 10H11',
    hint: 'M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6.5a6 6 0 0 1 12 0c0 3.5-3 4.5-3 6.5z',
    rules: 'M12 6c-2-1.5-6-2-9-1v14c3-1 7-.5 9 1 2-1.5 6-2 9-1V5c-3-1-7-.5-9 1v14',
    menu: 'M4 6h16M4 12h16M4 18h16',
    close: 'M6 6l12 12M18 6 6 18',
    left: 'M4 4v5h5M4.5 9A8 8 0 1 1 4 13',
    right: 'M20 4v5h-5M19.5 9a8 8 0 1 0 .5 4',
    overview: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
    ...artwork.cards,
    print: 'M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z',
    hold: 'M9 5v14M15 5v14',
    play: 'M7 4l13 8-13 8z',
    back: 'M15 5l-7 7 7 7',
    next: 'M9 5l7 7-7 7',
    first: 'M18 5l-7 7 7 7M6 5v14',
    last: 'M6 5l7 7-7 7M18 5v14',
    sound: 'M3 9h4l5-4v14l-5-4H3zM16 9c1.5 1.5 1.5 4.5 0 6M18.5 6c3.5 3 3.5 9 0 12',
    muted: 'M3 9h4l5-4v14l-5-4H3zM16 9l6 6M22 9l-6 6',
    download: 'M12 3v12M7 10l5 5 5-5M4 20h16',
    upload: 'M12 16V4M7 9l5-5 5 5M4 20h16',
    trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
    check: 'M4 13l5 5L20 6',
    adjust: 'M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3',
    chart: 'M3 4v16h18M7 15l4-5 3 3 6-7',
    people: `M2 20c0-7 13-7 13 0M16 5c4 0 4 6 0 6M18 15c3 .5 4 2.5 4 5${ring(8.5, 8, 3.5)}`,
    share: `M8.5 10.7l7-4M8.5 13.3l7 4${ring(6, 12, 2.8)}${ring(18, 5.3, 2.8)}${ring(18, 18.7, 2.8)}`,
    sliders: `M3 7h10M19 7h2M3 17h2M11 17h10${ring(16, 7, 3)}${ring(8, 17, 3)}`,
    plays: 'M4 5h16v11H10l-4 4v-4H4zM8 9h8M8 12.5h5',
    coach: `M4 21c0-9 16-9 16 0${ring(12, 7.5, 4)}`,
    devices: 'M11 16H3V5h16v3M7 20h4M15 11h6v10h-6z',
    trophy:
      'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 1.5 5.5 4.3 5.5M17 6h4c0 4-1.5 5.5-4.3 5.5M12 15v5M8 20h8',
    more: `${ring(5, 12, 1)}${ring(12, 12, 1)}${ring(19, 12, 1)}`,
    plus: 'M12 5v14M5 12h14',
    up: 'M5 15l7-7 7 7',
    puzzle: 'M4 8h4.5a3 3 0 1 1 4 0H17v4.5a3 3 0 1 1 0 4V21H4v-4.5a2.5 2.5 0 1 0 0-4z',
    flag: 'M5 21V4M5 4h13l-3 4.5 3 4.5H5',
    learn: 'M2 9l10-5 10 5-10 5zM6 11v5c3 3 9 3 12 0v-5',
  };

  export type IconName = keyof typeof PATHS;
</script>

<script lang="ts">
  let { name, size = 20 }: { name: IconName; size?: number } = $props();
</script>

<svg viewBox="0 0 24 24" width={size} height={size} aria-hidden="true">
  <path d={PATHS[name]} />
</svg>

<style>
  svg {
    flex: none;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
