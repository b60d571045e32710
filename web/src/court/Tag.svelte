<script lang="ts">
  /** A dark label on the court, centered on a point. */
  interface Props {
    x?: number;
    y: number;
    text: string;
    gold?: boolean;
  }
  let { x = 0, y, text, gold = false }: Props = $props();

  const size = $derived(gold ? 15 : 12);
  const width = $derived(text.length * size * 0.48 + 11);
</script>

<g transform="translate({x} {y})">
  <rect x={-width / 2} y={-size * 0.64} {width} height={size * 1.28} rx="4" fill="#0C1118" />
  <text y={size * 0.35} font-size={size} fill={gold ? '#FFC24B' : '#fff'}>{text}</text>
</g>

<style>
  text {
    font-weight: 600;
    letter-spacing: 0.04em;
    text-transform: uppercase;
  }
</style>
