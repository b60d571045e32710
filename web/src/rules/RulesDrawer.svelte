<script lang="ts">
  import { answer, messageOf, ofGame, server } from '../api/client';
  import type { Api } from '../api/types';
  import { theGame } from '../ui/context';
  import Dialog from '../ui/Dialog.svelte';
  import { drawer } from './drawer.svelte';
  import Rulebook from './Rulebook.svelte';

  /** For a position that is no stored game's. */
  let { rules }: { rules?: () => Promise<Api['Chapter'][]> } = $props();
  const game = theGame();
  const close = () => void (drawer.open = false);

  $effect(() => close);
</script>

{#if drawer.open}
  <Dialog title="Rules" drawer width={620} onclose={close}>
    {#await rules?.() ?? answer(server.GET('/api/games/{game_id}/rules', ofGame(game.id))) then chapters}
      <Rulebook {chapters} openAt={drawer.rule} />
    {:catch error}
      <p role="alert">{messageOf(error)}</p>
    {/await}
  </Dialog>
{/if}
