<script lang="ts">
  import { startGame } from '../../api/games';
  import type { Api } from '../../api/types';
  import type { Draft } from '../../editing/draft.svelte';
  import EditorBar from '../../editing/EditorBar.svelte';
  import { problemsIn } from '../../editing/Problems.svelte';
  import { disabledBecause } from '../../ui/disabled';
  import { ignoreSecondClick } from '../../ui/once';
  import Page from '../../ui/Page.svelte';
  import { remember, settings } from '../../ui/settings.svelte';
  import ClubFields from './ClubFields.svelte';
  import { lineupIn, newKey, type TeamForm } from './form';
  import Lineup from './Lineup.svelte';
  import PlayerRow from './PlayerRow.svelte';
  import { newPlayer, signedTenths } from './players';
  import RemovedRow from './RemovedRow.svelte';

  interface Props {
    draft: Draft<Api['Team'], TeamForm>;
    teams: Api['Teams'];
    formats: Api['Format'][];
  }
  let { draft, teams, formats }: Props = $props();

  const { form: team, problems } = $derived(draft);
  const size = $derived(Object.keys(team.players).length);
  const noRoom = $derived(size >= teams.most_players && `A team has at most ${size} players.`);

  /** The rows as they were at each removal, so that a removed player keeps his place. */
  let earlierRows = $state.raw<TeamForm['players']>({});
  let removed = $state.raw<string[]>([]);
  const rows = $derived(Object.entries({ ...earlierRows, ...team.players }));

  function addPlayer() {
    ignoreSecondClick();
    const wearers = rows.map(([, player]) => player);
    team.players[newKey()] = newPlayer(wearers, teams.scales);
  }

  function setPlayers(isIn: (key: string) => boolean) {
    ignoreSecondClick();
    earlierRows = Object.fromEntries(rows);
    team.players = Object.fromEntries(rows.filter(([key]) => isIn(key)));
  }

  function removePlayer(key: string) {
    setPlayers((each) => each !== key && each in team.players);
    removed = [...removed, key];
  }

  function restorePlayer(key: string) {
    setPlayers((each) => each === key || each in team.players);
    removed = removed.filter((each) => each !== key);
  }

  function play() {
    const playable = formats.filter(({ players }) => players <= size).map(({ name }) => name);
    remember({
      home: draft.id,
      format: playable.find((name) => name === settings.format) ?? playable.at(-1),
    });
    return startGame(settings);
  }
</script>

<Page title={team.name || 'Team'}>
  <EditorBar {draft} onplay={play} />
  <ClubFields
    {team}
    crests={teams.built_in.map((each) => each.team.crest)}
    problems={problems.filter(({ path }) => path.length === 1)}
    onchange={(changes) => Object.assign(team, changes)}
  />

  <h2 class="label">Line-ups and budget</h2>
  <div class="lineups">
    {#each formats as format (format.name)}
      <Lineup
        {format}
        players={team.players}
        picked={lineupIn(team, format)}
        scales={teams.scales}
        budget={teams.budgets[format.name] ?? 0}
        problems={problemsIn(problems, 'lineups', format.name)}
        onchange={(picked) => (team.lineups[format.name] = picked)}
      />
    {/each}
  </div>
  <p class="muted small">
    A rating costs its value, and a point of Speed costs {teams.scales[0]?.cost}. The budget is what
    the dearest built-in line-up costs. It is a guide for a fair game, and nothing enforces it.
  </p>

  <h2 class="label">Players</h2>
  {#if team.basis}
    {const { margin, adjustment } = $derived(team.basis)}
    <p class="muted small basis">
      Each player was rated by how his averages compare with those of his league’s regular.
      {#if typeof margin === 'number'}
        The team’s box score puts it at {signedTenths(margin)} points a game against an average team.
        To play like that, it
      {:else}
        To make an average team of his league a match for the built-in ones, the team
      {/if}
      got an adjustment of {signedTenths(adjustment)} to every rating but Speed.
    </p>
  {/if}
  <ul class="plain-list panel">
    {#each rows as [key, player] (key)}
      {#if team.players[key]}
        <PlayerRow
          {player}
          basis={team.basis}
          path={['players', key]}
          scales={teams.scales}
          problems={problemsIn(problems, 'players', key)}
          isLast={size === 1}
          onchange={(changes) => Object.assign(player, changes)}
          onremove={() => removePlayer(key)}
        />
      {:else if removed.includes(key)}
        <RemovedRow name={player.name} {noRoom} onundo={() => restorePlayer(key)} />
      {/if}
    {/each}
  </ul>
  <button class="button" {@attach disabledBecause(noRoom)} onclick={addPlayer}>Add a player</button>
</Page>

<style>
  .basis {
    margin-bottom: 10px;
  }
  .lineups {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(300px, 100%), 1fr));
    gap: 12px;
  }
</style>
