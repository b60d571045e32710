<script lang="ts">
  import { untrack } from 'svelte';
  import type { Api } from '../api/types';
  import type { Chooser } from '../choices/chooser.svelte';
  import RuleLink from '../rules/RuleLink.svelte';
  import { disabledBecause } from '../ui/disabled';
  import Rich from '../ui/Rich.svelte';
  import { rememberLesson } from '../ui/settings.svelte';

  let { lesson, chooser }: { lesson: Api['LessonStatus']; chooser: Chooser | null } = $props();

  const done = $derived(lesson.step === lesson.steps);

  $effect(() => {
    const { name } = lesson;
    if (done) untrack(() => rememberLesson(name));
  });
</script>

<section aria-label="Lesson" aria-live="polite" class={{ done }}>
  <div class="top">
    <h2>{lesson.title}</h2>
    <span class="label eyebrow">{done ? 'Done' : `${lesson.step + 1} of ${lesson.steps}`}</span>
  </div>
  <p><Rich text={lesson.say} /></p>
  {#if done}
    <RuleLink rule={lesson.rule} />
  {:else}
    <div class="warning task">
      <p><Rich text={lesson.do} /></p>
      <button
        class="button"
        {@attach disabledBecause(!chooser && 'It is not your choice yet.')}
        onclick={() => chooser?.load(lesson)}
      >
        Show me
      </button>
    </div>
  {/if}
</section>

<style>
  section {
    display: grid;
    gap: 8px;
  }
  .done {
    font-size: 16px;
  }
  .top,
  .task {
    display: flex;
    gap: 8px;
    align-items: center;
    justify-content: space-between;
  }
  .label {
    flex: none;
  }
  h2 {
    font-size: 28px;
  }
  .task {
    padding: 6px 6px 6px 11px;
    font-size: 13.5px;
  }
  .button {
    flex: none;
    padding: 0 9px;
    font-size: 12.5px;
  }
  @media (max-width: 759px), (max-height: 499px) {
    section {
      gap: 3px;
      font-size: 13px;
      line-height: 1.3;
    }
    h2 {
      font-size: 19px;
    }
    .task {
      padding: 2px 2px 2px 8px;
      font-size: 13px;
    }
  }
</style>
