/** A visitor's own teams and rulesets. */
import { answer, server } from './client';
import type { Api } from './types';

/** Sends the edits that are still waiting. Each list waits for it, so that none is stale. */
export const edits = { flush: async (): Promise<unknown> => undefined };

export interface Versioned<Document> {
  document: Document;
  version: number;
}

/** The routes for one kind of document. A write names the version that it replaces. */
export interface DocumentRequests<Document> {
  get(id: string): Promise<Versioned<Document>>;
  add(document: Partial<Document>): Promise<Api['Created']>;
  replace(id: string, document: Document, version: number): Promise<unknown>;
  remove(id: string, version?: number): Promise<unknown>;
}

const PATIENCE_MS = 10_000;

/** A request that hangs is given up, so that an editor says so and tries again. */
const about = <Path>(path: Path, version?: number) => ({
  params: { path, query: { version } as never },
  signal: AbortSignal.timeout(PATIENCE_MS),
});

const TEAM = '/api/teams/{team_id}';
const RULESET = '/api/rulesets/{ruleset_id}';

export const teamRequests: DocumentRequests<Api['Team']> = {
  get: (team_id) => answer(server.GET(TEAM, about({ team_id }))),
  add: (body) => answer(server.POST('/api/teams', { body })),
  replace: (team_id, body, version) =>
    answer(server.PUT(TEAM, { ...about({ team_id }, version), body })),
  remove: (team_id, version) => answer(server.DELETE(TEAM, about({ team_id }, version))),
};

export const rulesetRequests: DocumentRequests<Api['NamedRuleset']> = {
  get: (ruleset_id) => answer(server.GET(RULESET, about({ ruleset_id }))),
  add: (body) => answer(server.POST('/api/rulesets', { body })),
  replace: (ruleset_id, body, version) =>
    answer(server.PUT(RULESET, { ...about({ ruleset_id }, version), body })),
  remove: (ruleset_id, version) => answer(server.DELETE(RULESET, about({ ruleset_id }, version))),
};

export const rulesetWarnings = async (ruleset_id: string) =>
  (await answer(server.GET(`${RULESET}/warnings`, about({ ruleset_id })))).warnings;

export async function listTeams() {
  await edits.flush();
  return answer(server.GET('/api/teams'));
}

export async function listRulesets() {
  await edits.flush();
  return answer(server.GET('/api/rulesets')) as Promise<Api['Rulesets']>;
}

/** The options of a request whose body is a file. */
export const sending = <Query>(file: File, query?: Query) => ({
  params: { query: { name: file.name, ...query } },
  body: file as never,
  bodySerializer: () => file,
});

/** The places in `team.players` of a format's line-up, or none if the team is too small. */
export function lineupOf({ players, lineups }: Api['Team'], format: Api['Format']): number[] {
  if (players.length < format.players) return [];
  const numbers = players.map(({ number }) => number);
  return (lineups[format.name] ?? numbers.slice(0, format.players)).map((n) => numbers.indexOf(n));
}
