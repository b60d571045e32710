<script lang="ts">
  /** A game or a lesson as it is played. */
  import { untrack } from 'svelte';
  import LessonBox from '../learn/LessonBox.svelte';
  import { spotlightOf } from '../learn/spotlight';
  import GameMenu from '../online/GameMenu.svelte';
  import Sideline from '../online/Sideline.svelte';
  import { whoseTurn } from '../online/words';
  import PromptPanel from '../panels/PromptPanel.svelte';
  import { openRules } from '../rules/drawer.svelte';
  import RulesDrawer from '../rules/RulesDrawer.svelte';
  import { provideGame } from '../ui/context';
  import { phone } from '../ui/screen';
  import { spoken } from '../ui/words';
  import Arena from './Arena.svelte';
  import CourtSide from './CourtSide.svelte';
  import Final from './Final.svelte';
  import { Hints } from './hints.svelte';
  import HintList from './HintList.svelte';
  import { actionFor, dropFocus, gameKey } from './keys';
  import MainButtons from './MainButtons.svelte';
  import Menu from './Menu.svelte';
  import Onlooking from './Onlooking.svelte';
  import PlayByPlay from './PlayByPlay.svelte';
  import PlayerCard from './PlayerCard.svelte';
  import type { Session, Shown } from './session.svelte';
  import StandingOrders from './StandingOrders.svelte';
  import Tool from './Tool.svelte';

  let { session, shown }: { session: Session; shown: Shown } = $props();
  const { game, stage } = untrack(() => shown);
  provideGame(game);

  const status = $derived(shown.status);
  const { chooser, playing } = $derived(session);
  const lesson = $derived(status.lesson);
  const people = $derived(status.seats);
  const latest = $derived(session.latest ?? { status, at: 0 });
  const title = $derived(
    lesson?.title ??
      [whoseTurn(latest.status, game), stage.board.score.join('–')].filter(Boolean).join(' · '),
  );
  const hints = untrack(() => new Hints(session));
  let menu = $state(false);

  const subject = $derived.by(() => {
    const pointed = chooser?.pointedPlayer;
    if (chooser && (!pointed || pointed === chooser.subject.player)) return chooser.subject;
    const last = stage.board.holder ?? stage.lastHolder;
    return { player: pointed ?? last ?? 'h1', ratings: [] };
  });
  const phase = $derived(
    playing ? 'playing' : session.ready ? 'ready' : status.result ? 'over' : 'waiting',
  );

  function press(event: KeyboardEvent) {
    const key = gameKey(event);
    if (!key) return;
    if (playing) return session.skip();
    const tools: Record<string, () => void> = {
      u: () => session.undo(),
      t: () => hints.ask(),
      r: openRules,
    };
    const action = (chooser && actionFor(chooser, key, event.repeat)) || tools[key];
    if (!action) return;
    event.preventDefault();
    action();
  }
</script>

<svelte:window onkeydown={press} onpointerdowncapture={() => session.skip()} onclick={dropFocus} />
<svelte:head>
  <title>{title} · Hex Hoops</title>
</svelte:head>

{#snippet undoAndHint()}
  {#if !lesson}
    <Tool icon="undo" label="Undo" disabled={!session.canUndo} onclick={() => session.undo()} />
    <Tool icon="hint" label="Hint" disabled={!hints.available} onclick={() => hints.ask()} />
  {/if}
{/snippet}
{#snippet menuButton()}
  <Tool icon="menu" label="Menu" terse onclick={() => (menu = true)} />
{/snippet}

<div data-phase={phase} data-revision={status.revision} data-prompt={chooser?.kind}>
  {#if status.result && status.box_score && !playing && !lesson}
    <Final result={status.result} box={status.box_score} {status} onundo={() => session.undo()} />
  {:else}
    <Arena board={stage.board} line={lesson ? 'Learn to play' : undefined}>
      {#snippet tools()}
        {@render undoAndHint()}
        {#if lesson}<a class="button" href="/learn">All lessons</a>{/if}
        <Tool icon="rules" label="Rules" onclick={() => openRules()} />
        {@render menuButton()}
      {/snippet}
      {#snippet bench()}
        <PlayerCard {...subject} board={stage.board} />
        <PlayByPlay calls={stage.calls} />
        {#if !lesson && people.length}
          <StandingOrders
            sides={people}
            orders={status.orders}
            onchange={(side, orders) => session.giveOrders(side, orders)}
          />
        {/if}
      {/snippet}
      {#snippet court()}
        <CourtSide
          {stage}
          {chooser}
          spotlight={lesson && chooser ? spotlightOf(lesson, chooser) : []}
        />
      {/snippet}
      {#snippet panel()}
        {#if latest.status.online}
          <Sideline
            status={latest.status}
            online={latest.status.online}
            heardAt={latest.at}
            connected={session.online}
          />
        {/if}
        {#if !session.online}
          <p class="warning" role="status">
            The connection is lost. Nothing else is: the game goes on once it is back.
          </p>
        {/if}
        {#if lesson && !playing}<LessonBox {lesson} {chooser} />{/if}
        {#if chooser}
          <HintList {hints} {chooser} />
          {#key chooser}<PromptPanel {chooser} {session} terse={!!lesson} />{/key}
        {:else if !lesson || playing}
          <Onlooking {stage} {status} {playing} />
        {/if}
      {/snippet}
      {#snippet actions()}
        {#if phone.current}{@render undoAndHint()}{/if}
        <MainButtons {session} {lesson} />
        {#if phone.current}{@render menuButton()}{/if}
      {/snippet}
    </Arena>
  {/if}
</div>

<div class="unseen" role="log" aria-label="Commentary">
  {#each stage.calls.slice(-3) as call (call.id)}<p>{spoken(call.text, game)}</p>{/each}
</div>
<p class="unseen" role="status" data-announcement>
  {chooser ? spoken(chooser.announcement, game) : ''}
</p>
{#if menu && lesson}
  <Menu onclose={() => (menu = false)} />
{:else if menu}
  <GameMenu {status} onclose={() => (menu = false)} />
{/if}
<RulesDrawer />
