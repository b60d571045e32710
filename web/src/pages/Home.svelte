<script lang="ts">
  import { listGames, getCatalog, startGame, type Catalog } from '../api/games';
  import { listLeagues, startSeason } from '../api/leagues';
  import type { Api } from '../api/types';
  import { Polled } from '../api/polled.svelte';
  import PuzzleRows from '../puzzles/PuzzleRows.svelte';
  import { getOverview, waitsFor } from '../puzzles/requests';
  import Crest from '../ui/Crest.svelte';
  import { disabledBecause } from '../ui/disabled';
  import Icon from '../ui/Icon.svelte';
  import Page from '../ui/Page.svelte';
  import { settings } from '../ui/settings.svelte';
  import { attempt } from '../ui/toast.svelte';
  import { titled } from '../ui/words';
  import GameRow from './GameRow.svelte';
  import Matchup from './Matchup.svelte';
  import Poster from './Poster.svelte';

  const REFRESH_MS = 5000;
  const SHOWN_AT_FIRST = 5;
  const MOST_LEAGUES = 3;

  let catalog = $state.raw<Catalog>();
  let choosing = $state(false);
  let showingAll = $state(false);

  const list = new Polled(() => listGames(true), REFRESH_MS);
  const games = $derived(list.value?.games.filter((game) => !game.league) ?? []);
  // The computer keeps nobody waiting, so only games by invitation lead the page.
  const awaited = $derived(games.filter((game) => game.online && game.awaits_you));
  const others = $derived(games.filter((game) => !awaited.includes(game)));
  const shown = $derived(showingAll ? others : others.slice(0, SHOWN_AT_FIRST));

  const leagueList = new Polled(listLeagues, (latest) =>
    latest?.leagues.length ? REFRESH_MS : 12 * REFRESH_MS,
  );
  const leagues = $derived(leagueList.value?.leagues ?? []);
  const urgent = $derived(leagues.filter((league) => league.kind === 'club' && league.awaits_you));
  const calm = $derived(
    leagues.filter((league) => !urgent.includes(league)).slice(0, MOST_LEAGUES),
  );
  const isUpToYou = ({ next_game: next, awaits_you }: Api['ListedLeague']) =>
    awaits_you || (next && !next.fixture.turn);
  const leading = $derived([...urgent, ...calm.filter(isUpToYou)]);
  const resting = $derived(calm.filter((league) => !isUpToYou(league)));
  const turns = $derived(awaited.length + urgent.length);

  const puzzles = new Polled(getOverview, 60 * REFRESH_MS);
  const puzzlesWait = $derived(!!puzzles.value && waitsFor(puzzles.value));

  // Asked for at once, and again with each list of games until it has come.
  let fetching = false;
  $effect(() => {
    void list.value;
    if (catalog || fetching) return;
    fetching = true;
    void attempt(async () => (catalog = await getCatalog())).then(() => (fetching = false));
  });

  const ruleset = $derived(catalog?.rulesets.stored.find(({ id }) => id === settings.rules));
  const club = (id: string) => catalog?.teams.find((team) => team.id === id)?.club;
  const [home, away] = $derived([club(settings.home), club(settings.away)]);
</script>

<svelte:head>
  <title>{turns ? `(${turns}) Your turn · ` : ''}Hex Hoops</title>
</svelte:head>

{#snippet leagueRows(some: Api['ListedLeague'][])}
  {#if some.length}
    {#await import('../leagues/LeagueRow.svelte') then { default: LeagueRow }}
      {#each some as league (league.id)}<LeagueRow {league} />{/each}
    {/await}
  {/if}
{/snippet}

{#snippet puzzleRows()}
  {#if puzzles.value}<PuzzleRows overview={puzzles.value} />{/if}
{/snippet}

<Page>
  {#if list.trouble}<p class="warning" role="status">{list.trouble}</p>{/if}
  {#if awaited.length || leading.length || puzzlesWait}
    <h2 class="label eyebrow">Waiting for you</h2>
    <ul class="plain-list panel" aria-label="Waiting for you">
      {#each awaited as game (game.id)}<GameRow {game} />{/each}
      {@render leagueRows(leading)}
      {#if puzzlesWait}{@render puzzleRows()}{/if}
    </ul>
  {/if}

  <div class="hero">
    <div class="pitch">
      <p class="label eyebrow">Two coaches · a hex court · a d20</p>
      <h1>Basketball, one second at a time</h1>
      <p class="muted lead">
        Draw up the play, see the odds, and roll. The defense knows what is coming, and gets to
        answer.
      </p>
      <button class="button primary" onclick={() => startGame(settings)}>
        <Icon name="play" size={22} /> Play the computer
      </button>
      <button
        class="panel matchup"
        {@attach disabledBecause(!catalog && 'The teams have not come from the server yet.')}
        onclick={() => (choosing = true)}
      >
        {#if home && away}
          <Crest club={home} side="home" size={30} />
          <Crest club={away} side="away" size={30} />
          <span>
            <b>{home.name} v {away.name}</b><br />
            <span class="muted small">
              {titled(settings.format)} · {titled(settings.opponent)} level
              {#if ruleset}· {ruleset.name}{/if}
              {#if settings.dice === 'given'}· Real dice{/if}
            </span>
          </span>
        {/if}
        <span class="link">Change</span>
      </button>
      <div class="others">
        <button class="button" onclick={() => startGame({ ...settings, opponent: null })}>
          <Icon name="people" /> Two at this screen
        </button>
        <button class="button" onclick={() => startGame({ ...settings, invite: true })}>
          <Icon name="share" /> Invite a friend
        </button>
        <div class="season">
          <button class="button" onclick={() => startSeason()}>
            <Icon name="trophy" /> Start a season
          </button>
          <a class="button" href="/leagues/new" aria-label="Season options">
            <Icon name="sliders" /> Options
          </a>
        </div>
        <a class="button" href="/learn"><Icon name="learn" /> Learn to play</a>
        <a class="button" href="/print"><Icon name="print" /> Print and play</a>
      </div>
    </div>
    <Poster />
  </div>

  {#if puzzles.value && !puzzlesWait}
    <ul class="plain-list panel" aria-label="Puzzles">{@render puzzleRows()}</ul>
  {/if}
  {#if resting.length}
    <h2 class="label">Your leagues</h2>
    <ul class="plain-list panel" aria-label="Your leagues">{@render leagueRows(resting)}</ul>
  {/if}
  {#if others.length}
    <h2 class="label">Games in progress</h2>
    <ul class="plain-list panel" aria-label="Games in progress">
      {#each shown as game (game.id)}<GameRow {game} />{/each}
    </ul>
    {#if shown.length < others.length}
      <button class="button" onclick={() => (showingAll = true)}>
        Show {others.length - shown.length} more
      </button>
    {/if}
  {/if}
</Page>

{#if choosing && catalog}<Matchup {catalog} onclose={() => (choosing = false)} />{/if}

<style>
  .hero {
    display: grid;
    grid-template-columns: minmax(0, 440px) minmax(0, 1fr);
    gap: 56px;
    align-items: center;
    padding: 20px 0 16px;
  }
  .pitch {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
  }
  h1 {
    font-size: clamp(44px, 5.4vw, 76px);
    line-height: 0.95;
  }
  .lead {
    margin: 4px 0 14px;
    font-size: 17px;
  }
  .primary {
    min-height: 64px;
    font-size: 29px;
  }
  .matchup {
    display: flex;
    gap: 6px;
    align-items: center;
    height: 56px;
    padding: 0 14px 0 12px;
    border-radius: 10px;
    line-height: 1.3;
    text-align: left;
  }
  .matchup > span {
    margin-left: 6px;
  }
  .matchup > .link {
    margin-left: auto;
  }
  .others {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 10px;
  }
  .season {
    display: flex;
    grid-column: 1 / 3;
  }
  .season button {
    flex: 1;
    border-radius: 10px 0 0 10px;
  }
  .season a {
    flex: 0 0 120px;
    border-left: 0;
    border-radius: 0 10px 10px 0;
  }
  .others .button {
    min-height: 50px;
    padding: 0 6px;
  }
  @media (max-width: 899px) {
    .hero {
      grid-template-columns: minmax(0, 1fr);
      gap: 20px;
      padding: 0;
    }
    .lead {
      margin: 0 0 6px;
      font-size: 15px;
    }
  }
</style>
