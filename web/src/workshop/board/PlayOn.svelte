<script lang="ts">
  /** Starts a game from the board. */
  import { untrack } from 'svelte';
  import { openGame } from '../../api/games';
  import TableOptions from '../../table/TableOptions.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import { remember, settings } from '../../ui/settings.svelte';
  import type { Sandbox } from './sandbox.svelte';

  interface Props {
    sandbox: Sandbox;
    opponents: string[];
    onclose: () => void;
  }
  let { sandbox, opponents, onclose }: Props = $props();

  let mine = $state<'home' | 'away' | 'both'>(untrack(() => sandbox.stage.board.offense) ?? 'home');
  const opponent = $derived(
    opponents.find((each) => each === settings.opponent) ?? opponents[0] ?? '',
  );

  function play() {
    const coaches = mine === 'both' ? {} : { [mine === 'home' ? 'away' : 'home']: opponent };
    void openGame(settings, { board: sandbox.board, coaches });
  }
</script>

<Dialog title="Play on from here" {onclose}>
  <Segmented
    label="You coach"
    options={['home', 'away', 'both']}
    value={mine}
    onpick={(side) => (mine = side)}
  />
  {#if mine !== 'both'}
    <Segmented
      label="Computer coach"
      options={opponents}
      value={opponent}
      onpick={(opponent) => remember({ opponent })}
    />
  {/if}
  <TableOptions />
  <button class="button primary" onclick={play}>Play</button>
</Dialog>
