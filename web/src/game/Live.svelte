<script lang="ts">
  /** A game or a lesson as it is played. */
  import { untrack } from 'svelte';
  import LessonBox from '../learn/LessonBox.svelte';
  import { spotlightOf } from '../learn/spotlight';
  import GameMenu from '../online/GameMenu.svelte';
  import PresenceAndTimer from '../online/PresenceAndTimer.svelte';
  import { whoseTurn } from '../online/words';
  import PromptPanel from '../panels/PromptPanel.svelte';
  import { openRules } from '../rules/drawer.svelte';
  import RulesDrawer from '../rules/RulesDrawer.svelte';
  import { provideGame } from '../ui/context';
  import { recoverFocus } from '../ui/focus';
  import { ignoreSecondClick } from '../ui/once';
  import { spoken } from '../ui/words';
  import Arena from './Arena.svelte';
  import CourtSide from './CourtSide.svelte';
  import Final from './Final.svelte';
  import { Hints } from './hints.svelte';
  import HintList from './HintList.svelte';
  import { gameKey, isControl, playKey } from './keys';
  import LastPlay from './LastPlay.svelte';
  import MainButtons from './MainButtons.svelte';
  import Menu from './Menu.svelte';
  import Onlooking from './Onlooking.svelte';
  import PlayByPlay from './PlayByPlay.svelte';
  import PlayerCard from './PlayerCard.svelte';
  import type { Session, Shown } from './session.svelte';
  import StandingOrders from './StandingOrders.svelte';
  import { subjectOf } from './subject';
  import Tool from './Tool.svelte';

  let { session, shown }: { session: Session; shown: Shown } = $props();
  const { game, stage } = untrack(() => shown);
  provideGame(game);

  /** The parts of the screen that are the same before and after a play. */
  const STAYS_PUT = 'nav, dialog, .bench, .bar > .button';

  const status = $derived(shown.status);
  const { chooser, playing } = $derived(session);
  const lesson = $derived(status.lesson);
  const people = $derived(status.seats);
  const latest = $derived(session.latest ?? { status, at: 0 });
  const title = $derived(
    lesson?.title ??
      [whoseTurn(latest.status, game), stage.board.score.join('–')].filter(Boolean).join(' · '),
  );
  // In a league one is as often Away as Home, so the scoreboard says which.
  const coaches = $derived({
    ...(game.league && people[0] ? { [people[0]]: 'You' } : {}),
    ...latest.status.online?.names,
  });
  const hints = untrack(() => new Hints(session));
  let menu = $state(false);

  const subject = $derived(subjectOf(chooser, stage));
  const phase = $derived(
    playing ? 'playing' : session.ready ? 'ready' : status.result ? 'over' : 'waiting',
  );

  /** Whether Enter would press a focused button, in place of confirming. */
  let onControl = $state(false);
  const announcement = $derived((onControl ? chooser?.question : chooser?.announcement) ?? '');

  // Each prompt takes away the controls of the last.
  $effect(() => {
    void [chooser, phase];
    recoverFocus();
  });

  function press(event: KeyboardEvent) {
    if (playing) return gameKey(event) && session.skip();
    playKey(event, chooser, { u: () => session.undo(), t: () => hints.ask(), r: openRules });
  }

  /** A press that skips must not also land on the prompt that the skip brings up. */
  function skip(event: PointerEvent) {
    if (!playing) return;
    session.skip();
    if (!(event.target instanceof Element) || event.target.closest(STAYS_PUT)) return;
    event.stopPropagation();
    ignoreSecondClick();
  }
</script>

<svelte:window
  onkeydown={press}
  onpointerdowncapture={skip}
  onfocusin={({ target }) => untrack(() => (onControl = isControl(target as Element)))}
/>
<svelte:head>
  <title>{title} · Hex Hoops</title>
</svelte:head>

<div data-phase={phase} data-revision={status.revision} data-prompt={chooser?.kind}>
  {#if status.result && status.box_score && !playing && !lesson}
    <Final result={status.result} box={status.box_score} {status} onundo={() => session.undo()} />
  {:else}
    <Arena
      board={stage.board}
      {coaches}
      line={lesson ? 'Learn to play' : undefined}
      wordy={!!lesson || hints.list.length > 0}
      enterConfirms
      onmenu={() => (menu = true)}
    >
      {#snippet tools()}
        {#if !lesson}
          <Tool
            icon="undo"
            label="Undo"
            whyNot={session.whyNoUndo}
            onclick={() => session.undo()}
          />
          <Tool icon="hint" label="Hint" whyNot={hints.whyNot} onclick={() => hints.ask()} />
        {/if}
      {/snippet}
      {#snippet links()}
        {#if lesson}<a class="button" href="/learn">All lessons</a>{/if}
        <Tool icon="rules" label="Rules" onclick={() => openRules()} />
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
          <PresenceAndTimer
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
          {#if !lesson}<LastPlay {stage} />{/if}
          <HintList {hints} {chooser} />
          {#key chooser}<PromptPanel {chooser} {session} terse={!!lesson} />{/key}
        {:else if !lesson || playing}
          <Onlooking {stage} {status} {playing} />
        {/if}
      {/snippet}
      {#snippet actions()}<MainButtons {session} {lesson} enterConfirms={!onControl} />{/snippet}
    </Arena>
  {/if}
</div>

<div class="unseen" role="log" aria-label="Commentary">
  {#each stage.calls.slice(-3) as call (call.id)}<p>{spoken(call.text, game)}</p>{/each}
</div>
<p class="unseen" role="status" data-announcement>
  {spoken(announcement, game)}
</p>
{#if menu && lesson}
  <Menu onclose={() => (menu = false)}>
    <a class="button phone-only" href="/learn">All lessons</a>
  </Menu>
{:else if menu}
  <GameMenu {status} onclose={() => (menu = false)} />
{/if}
<RulesDrawer />
