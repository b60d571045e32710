<script lang="ts">
  import { fontSize, sizeOf, type Label } from './labels';

  let { x, y, text, gold }: Label = $props();

  const size = $derived(fontSize(gold));
  const { width, height } = $derived(sizeOf({ text, gold }));
</script>

<g transform="translate({x} {y})">
  <rect x={-width / 2} y={-height / 2} {width} {height} rx="4" fill="#0C1118" />
  <text y={size * 0.35} font-size={size} fill={gold ? '#FFC24B' : '#fff'}>{text}</text>
</g>

<style>
  text {
    font-weight: 600;
    letter-spacing: 0.04em;
    text-transform: uppercase;
  }
</style>
