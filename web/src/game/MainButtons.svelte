<script lang="ts">
  /** The one orange button, or whatever stands in its place. */
  import type { Api } from '../api/types';
  import { startFirstDuel } from '../api/games';
  import Rich from '../ui/Rich.svelte';
  import type { Session } from './session.svelte';

  let { session, lesson }: { session: Session; lesson: Api['LessonStatus'] | null } = $props();

  const chooser = $derived(session.chooser);
  const confirm = $derived(chooser?.confirm);
  const holds = $derived(chooser?.kind === 'offense' || chooser?.kind === 'move' ? chooser : null);
  const learned = $derived(lesson && lesson.step === lesson.steps && !session.playing);
</script>

{#if confirm}
  <button class="button primary" data-confirm onclick={() => chooser?.submit()}>
    <span><Rich text={confirm.label} /></span><kbd>Enter</kbd>
  </button>
{:else if holds?.prompt.can_hold}
  <button class="button big" onclick={() => holds.hold()}>Hold <kbd>H</kbd></button>
{:else if chooser}
  <button class="button big" disabled>Choose</button>
{:else if learned && lesson?.following}
  <a class="button primary" href="/learn/{lesson.following}">Next lesson</a>
{:else if learned}
  <button class="button primary" onclick={startFirstDuel}> Play your first duel </button>
{:else}
  <button class="button big skip" disabled={!session.playing} onclick={() => session.skip()}>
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
  .skip {
    color: var(--muted);
  }
  @media (max-width: 759px) {
    .button {
      font-size: 20px;
    }
  }
</style>
