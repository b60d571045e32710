<script lang="ts">
  import type { Club, Side } from '../api/types';
  import { crestPath } from './crests';

  let { club, side, size = 42 }: { club: Club; side: Side; size?: number } = $props();
</script>

<svg viewBox="-7 -7 62 62" width={size} height={size} aria-hidden="true">
  <rect x="-7" y="-7" width="62" height="62" rx={side === 'home' ? 31 : 10} fill="#F4F0E6" />
  <path d={crestPath(club.crest)} fill={club.color} fill-rule="evenodd" />
</svg>

<style>
  svg {
    flex: none;
  }
</style>
