<script lang="ts">
  /** The one orange button, or whatever stands in its place. */
  import type { Api } from '../api/types';
  import { startFirstDuel } from '../api/games';
  import { disabledBecause } from '../ui/disabled';
  import Rich from '../ui/Rich.svelte';
  import type { Session } from './session.svelte';

  interface Props {
    session: Pick<Session, 'chooser' | 'playing' | 'skip'>;
    lesson?: Api['LessonStatus'] | null;
    /** Not while another button has the focus. */
    enterConfirms: boolean;
  }
  let { session, lesson, enterConfirms }: Props = $props();

  const chooser = $derived(session.chooser);
  const confirm = $derived(chooser?.confirm);
  const holds = $derived(chooser?.kind === 'offense' || chooser?.kind === 'move' ? chooser : null);
  const learned = $derived(lesson && lesson.step === lesson.steps && !session.playing);
</script>

{#if confirm}
  <button class="button primary" data-confirm onclick={() => chooser?.submit()}>
    <span><Rich text={confirm.label} /></span><kbd class={{ off: !enterConfirms }}>Enter</kbd>
  </button>
{:else if holds?.prompt.can_hold}
  <button class="button big" onclick={() => holds.hold()}>Hold <kbd>H</kbd></button>
{:else if chooser}
  <button
    class="button big"
    {@attach disabledBecause(
      chooser.kind === 'die'
        ? 'Enter what the die shows.'
        : 'Nothing is chosen yet. Pick a card, a player or a hex.',
    )}
  >
    Choose
  </button>
{:else if learned && lesson?.following}
  <a class="button primary" href="/learn/{lesson.following}">Next lesson</a>
{:else if learned}
  <button class="button primary" onclick={startFirstDuel}> Play your first duel </button>
{:else}
  <button
    class="button big skip"
    {@attach disabledBecause(!session.playing && 'No play is going on to skip.')}
    onclick={() => session.skip()}
  >
    Skip
  </button>
{/if}

<style>
  .button {
    flex: 1;
    min-width: 0;
    padding: 0 8px;
  }
  span {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  span :global(b) {
    font-weight: inherit;
  }
  .button:not(:focus) .off {
    visibility: hidden;
  }
  .skip {
    color: var(--muted);
  }
  @media (max-width: 759px), (max-height: 499px) {
    .button.big,
    .button.primary {
      min-height: 48px;
      padding: 0 4px;
      font-size: 20px;
      line-height: 0.95;
      white-space: normal;
    }
    span {
      padding: 2px 0;
    }
  }
</style>
