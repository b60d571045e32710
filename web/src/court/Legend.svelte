<script lang="ts">
  import type { LegendKey } from './overlay';

  let { entries }: { entries: (readonly [LegendKey, string])[] } = $props();

  const FILLS: Partial<Record<LegendKey, string>> = {
    reach: '#CDE3FF',
    lane: '#9CC6FF',
    spot: '#B4BDC4',
    guard: '#F8D3CB',
    better: '#C4F5E1',
    path: '#FFC999',
    vision: '#F2DFB9',
  };
</script>

<ul class="plain-list small wide-only">
  {#each entries as [key, text] (key)}
    <li>
      <svg viewBox="-11 -10 22 20" width="22" height="20" aria-hidden="true">
        {#if key === 'ring'}
          <circle r="7" fill="none" stroke="#FFC24B" stroke-width="3" />
        {:else if key === 'shield'}
          <path d="M0-9l8 3v5c0 5-3 8-8 10-5-2-8-5-8-10v-5z" fill="#FBF7EE" />
        {:else}
          <path d="M-10 0-5-9H5l5 9-5 9H-5z" fill={FILLS[key] ?? '#D9AE72'} />
        {/if}
        {#if key === 'diamond'}<path d="M0-5 5 0 0 5-5 0z" fill="#FFC24B" stroke="#0C1118" />{/if}
        {#if key === 'dot'}<circle r="3" fill="#FFFBE8" stroke="#5B3410" />{/if}
        {#if key === 'arc'}<path
            d="M-9 3h6l4-6h8"
            fill="none"
            stroke="#173A52"
            stroke-width="3"
          />{/if}
      </svg>
      {text}
    </li>
  {/each}
</ul>

<style>
  ul,
  li {
    display: flex;
    gap: 7px;
    align-items: center;
    justify-content: center;
  }
  ul {
    flex-wrap: wrap;
    gap: 0 18px;
    height: 45px;
    overflow: hidden;
    padding: 0 10px;
    border-top: 1px solid var(--border);
  }
</style>
