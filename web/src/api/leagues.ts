/** The requests about leagues that the home page needs. The others load with a league's pages. */
import { once } from '../ui/once';
import { go } from '../ui/router.svelte';
import { settings } from '../ui/settings.svelte';
import { answer, server } from './client';
import { listTeams } from './documents';
import type { Api } from './types';

// The cast gives back the pairs, such as a score, that openapi-fetch widens to lists.
export const listLeagues = () => answer(server.GET('/api/leagues')) as Promise<Api['LeagueList']>;

export const LEVELS = ['rookie', 'veteran', 'legend'] as const;
export const LEAGUE_SIZES = { fewest: 4, most: 30 };

/** Founds a league and goes there. */
async function found(wish: Partial<Api['NewLeague']>) {
  const body = wish as Api['NewLeague'];
  go(`/leagues/${(await answer(server.POST('/api/leagues', { body }))).id}`);
}

export const startLeague = once(found);

/** A season alone, against the level of the visitor's games. `team` is a place in `teams`. */
export const startSeasonOf = (teams: string[], team: number, format?: Api['Format']['name']) =>
  found({ teams, team, format, level: LEVELS.find((level) => level === settings.opponent) });

/** A season alone among the built-in teams, with the team of the visitor's games. */
export const startSeason = once(async () => {
  const teams = (await listTeams()).built_in.map(({ id }) => id);
  const team = teams.indexOf(teams.includes(settings.home) ? settings.home : 'herons');
  await startSeasonOf(teams, team);
});
