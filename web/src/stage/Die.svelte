<script lang="ts">
  import type { DieCard } from '../api/types';

  let { die, rolling }: { die: Pick<DieCard, 'sides' | 'face' | 'tone'>; rolling: boolean } =
    $props();

  /** Positions in a 3 × 3 grid, for each face. */
  const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

  let spins = $state(0);
  $effect(() => {
    if (!rolling) return;
    const timer = setInterval(() => (spins += 1), 70);
    return () => clearInterval(timer);
  });
  const face = $derived(rolling ? ((spins * 7 + 3) % die.sides) + 1 : die.face);
</script>

<svg
  viewBox="-27 -27 54 54"
  class={rolling ? 'rolling' : die.tone}
  role="img"
  aria-label="d{die.sides}: {rolling ? 'rolling' : face}"
>
  {#if die.sides === 20}
    <path d="M0-26 23-13v26L0 26-23 13v-26z" class="body" />
    <path d="M0-16 16 12h-32z" fill="#fff" fill-opacity="0.35" />
    <path
      d="M0-26v10L16 12h-32L0-16l23 3-7 25 7 1M16 12 0 26l-16-14-7 1M-16 12l-7-25 23-3"
      class="facets"
    />
    <text y="9">{face}</text>
  {:else}
    <rect x="-21" y="-21" width="42" height="42" rx="8" class="body" />
    {#each PIPS[face - 1] ?? [] as pip (pip)}
      <circle cx={11 * ((pip % 3) - 1)} cy={11 * (Math.floor(pip / 3) - 1)} r="4.2" />
    {/each}
  {/if}
</svg>

<style>
  svg {
    flex: none;
    width: 52px;
    height: 52px;
    fill: #0c1118;
    --body: var(--cream);
  }
  .perfect {
    --body: var(--perfect);
  }
  .successful {
    --body: var(--successful);
  }
  .sloppy {
    --body: var(--sloppy);
  }
  .fail {
    --body: #8d99b3;
  }
  .body {
    fill: var(--body);
  }
  .facets {
    fill: none;
    stroke: #0c1118;
    stroke-opacity: 0.35;
  }
  text {
    font: 700 19px var(--display);
    text-anchor: middle;
  }
  .rolling {
    animation: tumble 0.4s linear infinite;
  }
  @keyframes tumble {
    50% {
      transform: translateY(-5px) rotate(180deg) scale(1.08);
    }
    to {
      transform: rotate(360deg);
    }
  }
</style>
