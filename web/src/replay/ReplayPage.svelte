<script lang="ts">
  import { getReplay } from '../api/games';
  import Trouble from '../ui/Trouble.svelte';
  import Replay from './Replay.svelte';

  let { id, view, at }: { id: string; view: 'replay' | 'review'; at?: number } = $props();
</script>

{#await getReplay(id) then replay}
  <Replay {replay} {view} {at} />
{:catch error}
  <Trouble {error} />
{/await}
