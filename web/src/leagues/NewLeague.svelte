<script lang="ts" module>
  import type { Api } from '../api/types';

  /** It outlasts the page, so that a visit to Teams or Rulesets loses nothing. */
  const wish = $state({
    name: '',
    teams: undefined as string[] | undefined,
    yours: 'herons',
    format: 'street' as Api['NewLeague']['format'],
    level: 'rookie' as Api['NewLeague']['level'],
    rules: '',
    meetings: 2,
    playoffs: 'about half',
    series: 'one game',
    draft: false,
  });
</script>

<script lang="ts">
  /** The options of a season alone, or of a club league. */
  import { untrack } from 'svelte';
  import { lineupOf } from '../api/documents';
  import { getCatalog } from '../api/games';
  import { LEAGUE_SIZES, LEVELS, startLeague } from '../api/leagues';
  import { Polled } from '../api/polled.svelte';
  import Alert from '../ui/Alert.svelte';
  import { disabledBecause } from '../ui/disabled';
  import Page from '../ui/Page.svelte';
  import { option, setOptions } from '../ui/options';
  import Segmented from '../ui/Segmented.svelte';
  import { counted, describeFormat } from '../ui/words';
  import TeamChooser from './TeamChooser.svelte';
  import { MEETINGS } from './words';

  const { fewest: FEWEST, most: MOST } = LEAGUE_SIZES;
  const SERIES = { 'one game': 1, 'best of 3': 3, 'best of 5': 5, 'best of 7': 7 } as const;
  const REFRESH_MS = 10_000;

  const polled = new Polled(() => untrack(getCatalog), REFRESH_MS);
  const catalog = $derived(polled.value);
  const isClub = $derived(!!option('club'));

  const format = $derived(catalog?.formats.find(({ name }) => name === wish.format));
  const offered = $derived(
    (catalog?.teams ?? []).map((team) => ({
      ...team,
      isTooSmall: !format || !lineupOf(team.club, format).length,
    })),
  );
  const ticked = $derived(wish.teams ?? catalog?.teamListing.built_in.map(({ id }) => id) ?? []);
  const teams = $derived(offered.filter((team) => ticked.includes(team.id) && !team.isTooSmall));
  const yours = $derived(
    wish.yours || !isClub ? (teams.find(({ id }) => id === wish.yours) ?? teams[0]) : undefined,
  );
  const playoffSizes = $derived(([2, 4, 8, 16] as const).filter((size) => size <= teams.length));
  const playoffs = $derived(playoffSizes.find((size) => `${size}` === wish.playoffs));
  const rules = $derived(catalog?.rulesets.stored.find(({ id }) => id === wish.rules)?.id);

  const gamesEach = $derived(Math.max(teams.length - 1, 0) * wish.meetings);
  const whyNot = $derived(
    (teams.length < FEWEST || teams.length > MOST) &&
      `A league has ${FEWEST} to ${MOST} teams, and you have chosen ${teams.length}.`,
  );

  const start = () =>
    startLeague({
      kind: isClub ? 'club' : 'solo',
      name: wish.name.trim() || null,
      teams: teams.map(({ id }) => id),
      team: yours ? teams.indexOf(yours) : null,
      format: wish.format,
      level: wish.level,
      rules,
      meetings: wish.meetings,
      playoff_teams: playoffs,
      best_of: SERIES[wish.series as keyof typeof SERIES],
      draft: wish.draft,
    });
</script>

<Page title={isClub ? 'New club league' : 'New season'}>
  <Alert text={polled.trouble} />
  {#if catalog}
    <div class="pair">
      <section class="panel padded" aria-label="Teams">
        <Segmented
          label="Who plays"
          options={['just me', 'friends, by link']}
          value={isClub ? 'friends, by link' : 'just me'}
          onpick={(who) => setOptions({ club: who !== 'just me' && 1 })}
        />
        <label>
          <span class="label">Name</span>
          <input class="field" maxlength="40" placeholder="Optional" bind:value={wish.name} />
        </label>
        <TeamChooser {offered} bind:ticked={() => ticked, (ids) => (wish.teams = ids)} />
        <label>
          <span class="label">Your team</span>
          <select class="field" bind:value={() => yours?.id ?? '', (id) => (wish.yours = id)}>
            {#each teams as { id, club } (id)}
              <option value={id}>{club.city} {club.name}</option>
            {/each}
            {#if isClub}<option value="">None: I only run the league</option>{/if}
          </select>
        </label>
        <label class="tick">
          <input type="checkbox" bind:checked={wish.draft} />
          Begin with a draft of these teams' players
        </label>
      </section>
      <section class="panel padded" aria-label="Games">
        <div>
          <Segmented
            label="Format"
            options={catalog.formats.map(({ name }) => name)}
            value={wish.format}
            onpick={(format) => (wish.format = format)}
          />
          <p class="muted small about">{format && describeFormat(format)}</p>
        </div>
        <Segmented
          label="Computer coach"
          options={LEVELS}
          value={wish.level}
          onpick={(level) => (wish.level = level)}
        />
        <Segmented
          label="Each pair of teams meets"
          options={MEETINGS}
          value={MEETINGS[wish.meetings - 1] ?? ''}
          onpick={(words) => (wish.meetings = MEETINGS.indexOf(words) + 1)}
        />
        <Segmented
          label="Teams in the play-offs"
          options={['about half', ...playoffSizes.map(String)]}
          value={`${playoffs ?? 'about half'}`}
          onpick={(size) => (wish.playoffs = size)}
        />
        <Segmented
          label="A play-off series"
          options={Object.keys(SERIES)}
          value={wish.series}
          onpick={(series) => (wish.series = series)}
        />
        <label>
          <span class="label">Rules</span>
          <select class="field" bind:value={() => rules ?? '', (id) => (wish.rules = id)}>
            <option value="">Default</option>
            {#each catalog.rulesets.stored as { id, name } (id)}
              <option value={id}>{name}</option>
            {/each}
          </select>
        </label>
      </section>
    </div>
    <div class="next">
      <p class={{ eyebrow: whyNot }} role="status">
        {whyNot ||
          `${teams.length} teams play ${counted(gamesEach, 'game')} each, and then the play-offs.`}
      </p>
      <button class="button primary" {@attach disabledBecause(whyNot)} onclick={start}>
        {isClub ? 'Found the league' : 'Start the season'}
      </button>
    </div>
  {/if}
</Page>

<style>
  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(400px, 100%), 1fr));
    gap: 16px;
  }
  section {
    gap: 16px;
  }
  label:not(.tick) {
    display: grid;
    gap: 8px;
  }
  ::placeholder {
    color: var(--muted);
  }
  .about {
    margin-top: 6px;
  }
  .next {
    position: sticky;
    bottom: 0;
    display: flex;
    flex-wrap: wrap;
    gap: 6px 16px;
    align-items: center;
    padding: 10px 0;
    background: var(--surround);
    box-shadow: 0 -8px 12px var(--surround);
  }
  .next > * {
    flex: 1 1 300px;
  }
</style>
