<script lang="ts">
  /** A decision of a finished game, played again as a puzzle. */
  import { untrack } from 'svelte';
  import type { Api } from '../api/types';
  import { go } from '../ui/router.svelte';
  import Trouble from '../ui/Trouble.svelte';
  import { Attempt } from './attempt.svelte';
  import {
    addressOfTry,
    answerDecision,
    getDecision,
    playDecisionOut,
    type Lines,
  } from './requests';
  import Solving from './Solving.svelte';
  import { comebackNote } from './words';

  let props: { id: string; after: number } = $props();
  const { id, after } = untrack(() => props);
  const review = `/games/${id}/review`;

  let judged = $state.raw<Api['JudgedTry']>();

  async function judge(lines: Lines) {
    judged = await answerDecision(id, after, lines);
    return judged.verdict;
  }

  const next = $derived.by(() => {
    const due = judged?.following;
    const address = due ? addressOfTry(due) : review;
    return { label: due ? 'Next one' : 'To the review', go: () => go(address) };
  });
</script>

{#await getDecision(id, after) then { posed, played }}
  <Solving
    attempt={new Attempt(posed, judge, 'In the game')}
    title="Try again"
    task={`In the game: ${played}. Find a better choice.`}
    goal="The verdict is proven where the position is small enough, and is otherwise Legend’s estimate."
    note={comebackNote(judged?.comes_back_in ?? null)}
    back={{ href: review, label: 'Review' }}
    {next}
    playOut={(lines) => playDecisionOut(id, after, lines)}
  />
{:catch error}
  <Trouble {error} />
{/await}
