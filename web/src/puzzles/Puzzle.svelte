<script lang="ts" module>
  import type { Api } from '../api/types';
  import { getPuzzle } from './requests';

  /** The next puzzle is fetched while the verdict is read, so that it opens at once. */
  let fetched: Api['PosedPuzzle'] | undefined;

  export async function openPuzzle(id: string) {
    const puzzle = fetched?.id === id ? fetched : getPuzzle(id);
    fetched = undefined;
    return puzzle;
  }
</script>

<script lang="ts">
  /** A shipped puzzle. */
  import { untrack } from 'svelte';
  import Tool from '../game/Tool.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import LinkField from '../ui/LinkField.svelte';
  import { go } from '../ui/router.svelte';
  import { Attempt } from './attempt.svelte';
  import Difficulty from './Difficulty.svelte';
  import Record from './Record.svelte';
  import {
    addressOf,
    answerPuzzle,
    getNextId,
    getRules,
    playPuzzleOut,
    type Lines,
  } from './requests';
  import Solving from './Solving.svelte';
  import { recordNote } from './words';

  /** `theme` is the one being practiced, to which the next puzzle keeps. */
  let props: { puzzle: Api['PosedPuzzle']; theme: string | null } = $props();
  const { puzzle, theme } = untrack(() => props);
  const { id, posed } = puzzle;

  let progress = $state.raw(puzzle.progress);
  let note = $state('');
  let sharing = $state(false);
  let following: Promise<Api['PosedPuzzle'] | undefined> | undefined;

  const fetchNext = async () => getPuzzle(await getNextId(theme));

  async function judge(lines: Lines) {
    const judged = await answerPuzzle(id, lines);
    [note, progress] = [recordNote(progress, judged), judged.progress];
    following ??= fetchNext().catch(() => undefined); // it is tried again when it is wanted
    return judged.verdict;
  }

  async function next() {
    fetched = (await following) ?? (await fetchNext());
    go(addressOf(fetched.id, theme));
  }

  const attempt = new Attempt(posed, judge, 'Next best');
  const again = puzzle.was_right === null ? '' : ' You have answered this one today.';
</script>

<Solving
  {attempt}
  title={puzzle.date ? 'Today’s puzzle' : puzzle.theme.title}
  task={`Find the best choice for {${posed.side}}.${again}`}
  goal={puzzle.goal}
  {note}
  back={{ href: '/puzzles', label: 'Puzzles' }}
  next={{ label: 'Next puzzle', go: next }}
  rules={() => getRules(id)}
  playOut={(lines) => playPuzzleOut(id, lines)}
>
  {#snippet badge()}<Difficulty of={puzzle.difficulty} />{/snippet}
  {#snippet tool()}<Tool
      icon="share"
      label="Share"
      terse
      onclick={() => (sharing = true)}
    />{/snippet}
  {#snippet record()}<Record {progress} />{/snippet}
</Solving>

{#if sharing}
  <Dialog title="Share this puzzle" onclose={() => (sharing = false)}>
    <LinkField label="Its link" url={location.origin + addressOf(id)} main />
    <p class="muted">It shows neither the answer nor your choice.</p>
  </Dialog>
{/if}
