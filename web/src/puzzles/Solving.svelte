<script lang="ts">
  /** The screen of any puzzle: the game's own court, choosers and panels, and then the verdict. */
  import { onMount, untrack, type Snippet } from 'svelte';
  import type { Api } from '../api/types';
  import Arena from '../game/Arena.svelte';
  import CourtSide from '../game/CourtSide.svelte';
  import { gameKey, isControl, playKey } from '../game/keys';
  import MainButtons from '../game/MainButtons.svelte';
  import Menu from '../game/Menu.svelte';
  import PlayByPlay from '../game/PlayByPlay.svelte';
  import { subjectOf } from '../game/subject';
  import Tool from '../game/Tool.svelte';
  import PromptPanel from '../panels/PromptPanel.svelte';
  import { openRules } from '../rules/drawer.svelte';
  import RulesDrawer from '../rules/RulesDrawer.svelte';
  import RuleChanges from '../table/RuleChanges.svelte';
  import { provideGame } from '../ui/context';
  import { disabledBecause } from '../ui/disabled';
  import { focusHome, recoverFocus } from '../ui/focus';
  import Icon from '../ui/Icon.svelte';
  import { once } from '../ui/once';
  import Rich from '../ui/Rich.svelte';
  import { spoken } from '../ui/words';
  import type { Attempt } from './attempt.svelte';
  import Cards from './Cards.svelte';
  import Outcome from './Outcome.svelte';
  import { drawRows, rowWords } from './rows';
  import { facingNote, headlineOf } from './words';

  interface Props {
    attempt: Attempt;
    title: string;
    /** What is asked, in a line. */
    task: string;
    /** What the choice is judged by. */
    goal: string;
    /** What the latest answer did for the coach's record. */
    note: string;
    back: { href: string; label: string };
    next: { label: string; go: () => unknown };
    playOut: (lines: string[]) => Promise<void>;
    rules?: () => Promise<Api['Chapter'][]>;
    /** Beside the title. */
    badge?: Snippet;
    tool?: Snippet;
    /** On the bench. */
    record?: Snippet;
  }
  let { attempt, title, task, goal, note, back, next, playOut, rules, badge, tool, record }: Props =
    $props();
  const { stage, posed } = untrack(() => attempt);
  const { game, side } = posed;
  provideGame(game);

  const { chooser, verdict, revealed, playing, judging, rows } = $derived(attempt);
  const looked = $derived(rows[attempt.looking]);
  const drawing = $derived(looked && drawRows(rows, looked, side, stage.board, game));
  const subject = $derived(subjectOf(chooser, stage));
  const phase = $derived(playing ? 'playing' : judging ? 'waiting' : verdict ? 'over' : 'ready');

  /** A phone then needs the room for the Skill's sum and the defense's answers. */
  const isPreviewing = $derived(chooser?.kind === 'offense' && !!chooser.selection.skill);

  let menu = $state(false);
  /** Whether Enter would press a focused button, in place of confirming. */
  let onControl = $state(false);
  const announcement = $derived.by(() => {
    if (!verdict || !looked) return (onControl ? chooser?.question : chooser?.announcement) ?? '';
    return `${headlineOf(verdict)} ${rowWords(looked)}`;
  });

  onMount(() => {
    void attempt.begin();
    return () => attempt.skip();
  });
  // Each step takes away the controls of the last.
  $effect(() => {
    void [chooser, revealed];
    recoverFocus();
  });

  const play = once(() => looked && playOut(looked.choice.lines));
  const goOn = once(() => next.go());

  const KEYS: Record<string, () => unknown> = {
    enter: () => attempt.isQuiet || (revealed ? goOn() : attempt.reveal()),
    arrowdown: () => attempt.look(1),
    arrowup: () => attempt.look(-1),
    u: () => attempt.retry(),
    p: play,
    r: () => openRules(),
  };

  function press(event: KeyboardEvent) {
    if (playing) return gameKey(event) && attempt.skip();
    if (!verdict) return playKey(event, judging ? null : chooser, { r: openRules });
    const action = !event.repeat && KEYS[gameKey(event) ?? ''];
    if (!action) return;
    event.preventDefault();
    focusHome();
    action();
  }
</script>

<svelte:window
  onkeydown={press}
  onpointerdowncapture={() => attempt.skip()}
  onfocusin={({ target }) => untrack(() => (onControl = isControl(target as Element)))}
/>
<svelte:head><title>{title} · Hex Hoops</title></svelte:head>

{#snippet backLink()}
  <a class="button" href={back.href}><Icon name="back" size={18} /> {back.label}</a>
{/snippet}

<div data-phase={phase} data-prompt={chooser?.kind}>
  <Arena
    board={stage.board}
    coaches={{ [side]: 'You' }}
    line={title}
    benchButton={{ icon: 'coach', label: 'Info' }}
    wordy={!!verdict}
    enterConfirms
    onmenu={() => (menu = true)}
  >
    {#snippet tools()}
      {#if !verdict}
        <Tool
          icon="flag"
          label="Give up"
          whyNot={playing && 'The play is still going on.'}
          onclick={() => attempt.reveal()}
        />
      {/if}
      {@render tool?.()}
    {/snippet}
    {#snippet links()}
      {@render backLink()}
      <Tool icon="rules" label="Rules" terse onclick={() => openRules()} />
    {/snippet}
    {#snippet bench()}
      <Cards {subject} board={stage.board} />
      {@render record?.()}
      {#if game.rule_changes.length}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
        <section class="panel rules" aria-label="Its own rules" tabindex="0">
          <h2 class="label">Its own rules</h2>
          <RuleChanges changes={game.rule_changes} />
        </section>
      {/if}
      {#if posed.lead_in.length}<PlayByPlay calls={stage.calls} />{/if}
    {/snippet}
    {#snippet court()}<CourtSide {stage} chooser={judging ? null : chooser} {drawing} />{/snippet}
    {#snippet panel()}
      {#if verdict}
        <Outcome {attempt} {verdict} {note} onplay={play} />
      {:else}
        <div class={['well task', { 'wide-only': isPreviewing }]}>
          <p class="label"><span class="eyebrow">{title}</span>{@render badge?.()}</p>
          <p><Rich text={task} /> {facingNote(posed)}</p>
          <p class="muted small wide-only"><Rich text={goal} /></p>
        </div>
        {#if chooser}
          {#key chooser}<PromptPanel {chooser} />{/key}
        {:else}
          <p><Rich text={stage.calls.at(-1)?.text ?? ''} /></p>
        {/if}
        <p class="muted phone-only goal"><Rich text={goal} /></p>
      {/if}
    {/snippet}
    {#snippet actions()}
      {#if verdict}
        <button
          class="button primary"
          data-confirm
          onclick={() => (revealed ? goOn() : attempt.reveal())}
        >
          {revealed ? next.label : 'Show answer'}<kbd>Enter</kbd>
        </button>
      {:else if judging}
        <button class="button big" {@attach disabledBecause('Your choice is being weighed.')}>
          Weighing…
        </button>
      {:else}
        <MainButtons session={attempt} enterConfirms={!onControl} />
      {/if}
    {/snippet}
  </Arena>
</div>

<p class="unseen" role="status" data-announcement>{spoken(announcement, game)}</p>
{#if menu}<Menu onclose={() => (menu = false)}>{@render backLink()}</Menu>{/if}
<RulesDrawer {rules} />

<style>
  .task {
    display: grid;
    gap: 4px;
    padding: 10px 12px;
    border-left: 3px solid var(--gold);
    border-radius: 4px 10px 10px 4px;
  }
  .task .label {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  .rules {
    display: grid;
    gap: 8px;
    padding: 16px;
    overflow-y: auto;
  }
  button {
    flex: 1;
    min-width: 0;
    padding: 0 8px;
  }
  @media (max-width: 759px), (max-height: 499px) {
    .task {
      gap: 0;
      padding: 3px 8px;
      font-size: 12px;
      line-height: 1.3;
    }
    .task .label {
      font-size: 12px;
    }
    .goal {
      order: 1;
      font-size: 12px;
      line-height: 1.3;
    }
    .button.big,
    .button.primary {
      min-height: 48px;
      font-size: 20px;
    }
  }
</style>
