<script lang="ts">
  import { answer, server } from '../api/client';
  import Game from '../game/Game.svelte';
  import Trouble from '../ui/Trouble.svelte';

  let { name }: { name: string } = $props();
</script>

{#await answer(server.POST('/api/lessons/{name}', { params: { path: { name } } })) then { id }}
  <Game {id} />
{:catch error}
  <Trouble {error} />
{/await}
