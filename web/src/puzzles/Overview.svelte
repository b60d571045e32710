<script lang="ts">
  /** The puzzles' own page: today's, the coach's record, what is due again, and the themes. */
  import { Polled } from '../api/polled.svelte';
  import type { Api } from '../api/types';
  import Icon from '../ui/Icon.svelte';
  import { once } from '../ui/once';
  import Page from '../ui/Page.svelte';
  import Difficulty from './Difficulty.svelte';
  import Picture from './Picture.svelte';
  import Record from './Record.svelte';
  import { addressOf, addressOfTry, dismiss, getOverview } from './requests';
  import Row from './Row.svelte';
  import { dayOf, timeOf } from './words';

  const REFRESH_MS = 60_000;

  const overview = new Polled(getOverview, REFRESH_MS);

  const drop = once(async (comeback: Api['Comeback']) => {
    await dismiss(comeback);
    await overview.refresh();
  });
</script>

<Page
  title="Puzzles"
  text="One decision from real play, with a proven answer. Your choice is judged, never the dice."
>
  {#if overview.trouble}<p class="warning" role="status">{overview.trouble}</p>{/if}
  {#if overview.value}
    {const { today, progress, themes, comebacks } = $derived(overview.value)}
    {const isOpen = $derived(today.was_right === null)}
    <div class="lead">
      <section class="panel today" aria-label="Today’s puzzle">
        <a href={addressOf(today.id)} tabindex="-1" aria-hidden="true">
          {#key today.id}<Picture game={today.game} board={today.board} />{/key}
        </a>
        <div>
          <p class="label eyebrow">{dayOf(today.date)}</p>
          <h2>Today’s puzzle</h2>
          <p>{today.theme} <Difficulty of={today.difficulty} /></p>
          <p class="muted">
            {isOpen
              ? 'The same for everybody.'
              : today.was_right
                ? 'You solved it.'
                : 'You missed it.'}
            The next one comes at {timeOf(today.ends)}.
          </p>
          <a class={['button big', { primary: isOpen }]} href={addressOf(today.id)}>
            {isOpen ? 'Solve it' : 'See it again'}
          </a>
        </div>
      </section>
      <div class="practice">
        <Record {progress} />
        <a class={['button big', { primary: !isOpen }]} href={addressOf('next')}>
          <Icon name="puzzle" size={22} /> Next puzzle for you
        </a>
      </div>
    </div>

    {#if comebacks.length}
      <h2 class="label">From your own games</h2>
      <ul class="plain-list panel" aria-label="From your own games">
        {#each comebacks as comeback (addressOfTry(comeback))}
          <Row
            href={addressOfTry(comeback)}
            title={comeback.title}
            text="Find a better choice than in the game"
            standing="Solve"
          >
            {#snippet picture()}<Icon name="left" size={30} />{/snippet}
            <button
              class="button square"
              aria-label="Do not bring it back"
              title="Do not bring it back"
              onclick={() => drop(comeback)}
            >
              <Icon name="close" />
            </button>
          </Row>
        {/each}
      </ul>
    {/if}

    <h2 class="label">Practice by theme</h2>
    <ul class="plain-list themes">
      {#each themes as { name, title, about, total, tried, solved } (name)}
        <li>
          <a class="panel" href={addressOf('next', name)}>
            <span class="display">{title}</span>
            <span class="muted small">{solved} of {total}<span class="unseen"> solved.</span></span>
            <span class="muted about">{about}</span>
            <span class="bar" aria-hidden="true">
              <i style:width="{(100 * solved) / total}%"></i>
              <i class="missed" style:width="{(100 * (tried - solved)) / total}%"></i>
            </span>
          </a>
        </li>
      {/each}
    </ul>
  {/if}
</Page>

<style>
  .lead {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 374px;
    gap: 16px;
  }
  .today {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 22px;
    align-items: center;
    padding: 16px;
  }
  .today div {
    display: grid;
    gap: 8px;
  }
  .today h2 {
    font-size: 38px;
  }
  .today .button {
    margin-top: 8px;
  }
  .practice {
    --figures: 52px;
    display: grid;
    grid-template-rows: 1fr auto;
    gap: 10px;
  }
  .themes {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(320px, 100%), 1fr));
    gap: 10px;
  }
  .themes a {
    display: grid;
    grid-template: auto 1fr auto / 1fr auto;
    gap: 6px 10px;
    height: 100%;
    padding: 14px 16px;
    color: inherit;
    text-decoration: none;
  }
  .themes a:hover {
    border-color: var(--orange);
  }
  .display {
    font-size: 24px;
  }
  .about,
  .bar {
    grid-column: 1 / 3;
  }
  .bar {
    display: flex;
    height: 5px;
    overflow: hidden;
    border-radius: 3px;
    background: var(--border);
  }
  i {
    background: var(--successful);
  }
  .missed {
    background: var(--away);
  }
  @media (max-width: 899px) {
    .lead {
      grid-template-columns: minmax(0, 1fr);
    }
  }
  @media (max-width: 559px) {
    .today {
      grid-template-columns: minmax(0, 1fr);
      gap: 12px;
      padding: 12px;
    }
  }
</style>
