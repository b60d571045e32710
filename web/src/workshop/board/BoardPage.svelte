<script lang="ts">
  /** Opens the board or the second of a game that the address names, or else a fresh board. */
  import { untrack } from 'svelte';
  import { answer, server } from '../../api/client';
  import type { Catalog } from '../../api/games';
  import Trouble from '../../ui/Trouble.svelte';
  import Board from './Board.svelte';
  import { openBoard, Sandbox } from './sandbox.svelte';

  let { catalog }: { catalog: Catalog } = $props();

  function start() {
    const asked = new URL(location.href).searchParams;
    const [game_id, after] = [asked.get('game'), Number(asked.get('after'))];
    if (!game_id) return server.GET('/api/board/new');
    return server.GET('/api/games/{game_id}/board', {
      params: { path: { game_id }, query: { after } },
    });
  }

  async function open() {
    const link = location.hash.slice(1) || (await answer(start())).link;
    return new Sandbox(await openBoard(link));
  }

  let opening = $state.raw(untrack(open));
</script>

<svelte:window onhashchange={() => (opening = open())} />

{#await opening then sandbox}
  {#key sandbox}<Board {sandbox} {catalog} />{/key}
{:catch error}
  <Trouble {error} />
{/await}
