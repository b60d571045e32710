<script lang="ts">
  /** The review's panel: how the chances swung, what the dice did, and the costliest decisions. */
  import { tick } from 'svelte';
  import { answer, messageOf, ofGame, server } from '../api/client';
  import { SIDES, type Api } from '../api/types';
  import type { Overlay } from '../court/overlay';
  import Heading from '../panels/Heading.svelte';
  import { theGame } from '../ui/context';
  import Rich from '../ui/Rich.svelte';
  import { phone } from '../ui/screen';
  import Accounts from './Accounts.svelte';
  import { compared } from './compared';
  import { costWords, forfeitWords, winChanceWords } from './wording';
  import type { Tape } from './tape.svelte';
  import WinChance from './WinChance.svelte';

  let { tape, drawing = $bindable() }: { tape: Tape; drawing?: Overlay } = $props();
  const game = theGame();

  let job = $state.raw<Api['Reviewing']>();
  let problem = $state('');

  $effect(() => {
    let wanted = true;
    void (async () => {
      while (wanted && !job?.review) {
        job = await answer(server.POST('/api/games/{game_id}/review', ofGame(game.id)));
        await new Promise((resolve) => setTimeout(resolve, 300));
      }
    })().catch((error) => (problem = messageOf(error)));
    return () => (wanted = false);
  });

  const review = $derived(job?.review);
  // Against the computer, its mistakes teach little and would crowd out the person's.
  const people = SIDES.filter((side) => !game.coaches[side]);
  const blunders = $derived(
    review?.blunders.filter(({ side }) => people.length !== 1 || side === people[0]) ?? [],
  );
  const opened = $derived(blunders.find(({ after }) => after === tape.at));
  const forfeit = $derived.by(() => {
    const { result } = tape.replay;
    const [words, home] = [forfeitWords(result), review?.before_forfeit];
    if (!words || home == null) return words;
    const [loser, chance] = result?.winner === 'home' ? ['away', 1 - home] : ['home', home];
    return `${words} Until then, the win chance of {${loser}} was ${winChanceWords(chance)}.`;
  });

  async function open(after: number, entry: Element) {
    tape.jump(after);
    await tick();
    entry.scrollIntoView({ block: 'nearest' }); // it has grown by its reason
  }

  $effect(() => {
    drawing = opened && compared(opened, tape.stage.board, game);
  });
</script>

{#if problem}
  <Heading eyebrow="Review" title="No review" />
  <p class="warning" role="alert">{problem}</p>
{:else if !review}
  <Heading
    eyebrow="Review"
    title="Watching the tape"
    text="Legend weighs every decision and every die."
  />
  <progress value={job?.progress ?? 0} aria-label="Review"></progress>
{:else}
  <WinChance {tape} {review} {blunders} />
  {#if forfeit}<p class="small"><Rich text={forfeit} /></p>{/if}
  <!-- A phone has room for one of the two, and the decisions go with the court above them. -->
  {#if !phone.current}<Accounts {review} />{/if}
  <h2 class="label">Costliest decisions</h2>
  <ol class="plain-list">
    {#each blunders as blunder (blunder.after)}
      {const { side, after, cost, played, better } = $derived(blunder)}
      <li>
        <button
          class={['well', side]}
          aria-expanded={blunder === opened}
          onclick={({ currentTarget }) => open(after, currentTarget)}
        >
          <b><Rich text={played.title} /></b>
          <span class="display">{costWords(cost)}</span>
          <!-- Not before it is opened, or there would be nothing to find in a second try. -->
          {#if blunder === opened}
            <span class="better">Better: <Rich text={better.title} /></span>
            <span class="muted why"><Rich text={better.reason} /></span>
          {:else}
            <span class="muted why">Show what was better</span>
          {/if}
        </button>
        <a class="button" href="/games/{game.id}/again/{after}">Try again</a>
      </li>
    {:else}
      <li class="muted">None that cost anything worth showing.</li>
    {/each}
  </ol>
  {#if phone.current}<Accounts {review} />{/if}
{/if}

<style>
  progress {
    width: 100%;
    accent-color: var(--orange);
  }
  ol {
    display: grid;
    gap: 6px;
  }
  li {
    display: flex;
    gap: 4px;
  }
  a {
    flex: 0 0 54px;
    padding: 0 4px;
    font-size: 12.5px;
    line-height: 1.2;
    text-align: center;
    white-space: normal;
  }
  button {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0 8px;
    flex: 1;
    padding: 7px 10px;
    border-left: 3px solid var(--home-light);
    border-radius: 4px 10px 10px 4px;
    background: var(--well);
    font-size: 13px;
    text-align: left;
  }
  .away {
    border-color: var(--away-light);
  }
  [aria-expanded='true'] {
    box-shadow: 0 0 0 1.5px var(--gold);
  }
  button .display {
    font-size: 19px;
  }
  .better,
  .why {
    grid-column: 1 / 3;
  }
  .better {
    color: #6fe0b4;
  }
</style>
