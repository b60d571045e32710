<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { Catalog } from '../../api/games';
  import Arena from '../../game/Arena.svelte';
  import CourtSide from '../../game/CourtSide.svelte';
  import { playKey } from '../../game/keys';
  import Tool from '../../game/Tool.svelte';
  import Alert from '../../ui/Alert.svelte';
  import { provideGame } from '../../ui/context';
  import { disabledBecause } from '../../ui/disabled';
  import { recoverFocus } from '../../ui/focus';
  import { spoken } from '../../ui/words';
  import BoardMenu from './BoardMenu.svelte';
  import { Lens } from './lens.svelte';
  import { Mover } from './mover';
  import PlayerFields from './PlayerFields.svelte';
  import PlayOn from './PlayOn.svelte';
  import type { Sandbox } from './sandbox.svelte';
  import Share from './Share.svelte';
  import SituationFields from './SituationFields.svelte';
  import SolvedPanel from './SolvedPanel.svelte';
  import { Solving } from './solving.svelte';
  import StudyPanel from './StudyPanel.svelte';

  let props: { sandbox: Sandbox; catalog: Catalog } = $props();

  const { sandbox, catalog } = untrack(() => props);
  const lens = new Lens(sandbox);
  const mover = new Mover(sandbox, lens);
  const solving = new Solving(sandbox);
  provideGame(sandbox.game);
  // Solve and Back each take their own button away.
  $effect(() => {
    void solving.asked;
    recoverFocus();
  });
  onDestroy(() => sandbox.close());

  let dialog = $state<'share' | 'menu' | 'play'>();
  const onclose = () => (dialog = undefined);
</script>

<svelte:window
  onkeydown={(event) =>
    solving.asked ? playKey(event, null, solving.keys) : playKey(event, mover)}
  onbeforeunload={(event) => sandbox.failure && event.preventDefault()}
/>
<svelte:head><title>Free board · Hex Hoops</title></svelte:head>

{#snippet fields()}
  <div class="fields">
    {#key mover.subject.player}
      <PlayerFields {sandbox} scales={catalog.teamListing.scales} id={mover.subject.player} />
    {/key}
    <SituationFields {sandbox} {catalog} />
  </div>
{/snippet}

<div data-phase={sandbox.settled ? 'ready' : 'waiting'}>
  <Arena
    board={sandbox.stage.board}
    line="Free board"
    benchButton={{ icon: 'sliders', label: 'Edit' }}
    bench={fields}
    wordy={!!solving.asked}
    onmenu={() => (dialog = 'menu')}
  >
    {#snippet tools()}
      <Tool
        icon="undo"
        label="Undo"
        whyNot={!sandbox.past.length && 'Nothing has been changed yet.'}
        onclick={() => sandbox.undo()}
      />
      <Tool icon="share" label="Share" onclick={() => (dialog = 'share')} />
    {/snippet}
    {#snippet court()}<CourtSide
        stage={sandbox.stage}
        chooser={solving.drawing ? null : mover}
        drawing={solving.drawing}
      />{/snippet}
    {#snippet panel()}
      <Alert outcome="Your latest change is waiting." text={sandbox.failure} />
      {#if solving.asked}<SolvedPanel {solving} />{:else}<StudyPanel {lens} />{/if}
    {/snippet}
    {#snippet actions()}
      {#if solving.asked}
        <button class="button big" onclick={() => solving.close()}>Back</button>
      {:else}
        <button
          class="button big"
          {@attach disabledBecause(solving.whyNot)}
          onclick={() => solving.solve()}
        >
          Solve
        </button>
      {/if}
      <button class="button primary" onclick={() => (dialog = 'play')}>Play on</button>
    {/snippet}
  </Arena>
</div>

<p class="unseen" role="status">
  {spoken(solving.announcement ?? mover.announcement, sandbox.game)}
</p>
{#if dialog === 'share'}
  <Share {sandbox} {onclose} />
{:else if dialog === 'play'}
  <PlayOn {sandbox} opponents={catalog.opponents} {onclose} />
{:else if dialog === 'menu'}
  <BoardMenu {sandbox} {catalog} {onclose} />
{/if}

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(240px, 1fr));
    gap: 12px;
    align-content: start;
    overflow-y: auto;
  }
  .fields :global(section) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    align-content: start;
    padding: 12px;
  }
  .fields :global(.row) {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 4px;
    align-items: end;
  }
  .fields :global(.row .button) {
    padding: 0 4px;
    font-size: 13px;
  }
  .big,
  .primary {
    flex: auto;
    padding: 0 8px;
  }
  /* The next section peeks out, to show that there is one. */
  @media (max-width: 759px), (max-height: 499px) {
    .button.big,
    .button.primary {
      min-height: 48px;
      padding: 0 4px;
      font-size: 19px;
    }
    .fields {
      gap: 6px;
    }
    .fields :global(section) {
      gap: 4px;
      padding: 4px 8px 8px;
    }
  }
</style>
