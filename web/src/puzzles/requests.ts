import { answer, server } from '../api/client';
import type { Api } from '../api/types';
import { go } from '../ui/router.svelte';
import { settings } from '../ui/settings.svelte';

export type Lines = string[] | null;

const ofPuzzle = (puzzle_id: string) => ({ params: { path: { puzzle_id } } });
const ofDecision = (game_id: string, after: number) => ({ params: { path: { game_id, after } } });

export const addressOf = (id: string, theme?: string | null) =>
  `/puzzles/${id}${theme ? `?theme=${encodeURIComponent(theme)}` : ''}`;

export const addressOfTry = ({ game, after }: Api['Comeback']) => `/games/${game}/again/${after}`;

// The casts give back the pairs, such as a score, that openapi-fetch widens to lists.
export const getOverview = () =>
  answer(server.GET('/api/puzzles')) as Promise<Api['PuzzleOverview']>;

/** Whether puzzles lead the home page. They do not for somebody who has never answered one. */
export const waitsFor = ({ today, progress, comebacks }: Api['PuzzleOverview']) =>
  comebacks.length > 0 || (today.was_right === null && progress.latest.length > 0);

export const getPuzzle = (id: string) =>
  answer(server.GET('/api/puzzles/{puzzle_id}', ofPuzzle(id))) as Promise<Api['PosedPuzzle']>;

export const getRules = (id: string) =>
  answer(server.GET('/api/puzzles/{puzzle_id}/rules', ofPuzzle(id)));

export const getNextId = async (theme: string | null) =>
  (await answer(server.GET('/api/puzzles/next', { params: { query: { theme } } }))).id;

export const answerPuzzle = (id: string, lines: Lines) =>
  answer(server.POST('/api/puzzles/{puzzle_id}/answer', { ...ofPuzzle(id), body: { lines } }));

export const getDecision = (game: string, after: number) =>
  answer(server.GET('/api/games/{game_id}/decisions/{after}', ofDecision(game, after))) as Promise<
    Api['PosedTry']
  >;

export const answerDecision = (game: string, after: number, lines: Lines) =>
  answer(
    server.POST('/api/games/{game_id}/decisions/{after}/answer', {
      ...ofDecision(game, after),
      body: { lines },
    }),
  );

export const dismiss = ({ game, after }: Api['Comeback']) =>
  answer(server.DELETE('/api/games/{game_id}/decisions/{after}/comeback', ofDecision(game, after)));

const playing = (lines: string[]) => ({
  body: { lines, opponent: 'legend', orders: settings.orders },
});

export async function playPuzzleOut(id: string, lines: string[]) {
  const request = { ...ofPuzzle(id), ...playing(lines) };
  go(`/games/${(await answer(server.POST('/api/puzzles/{puzzle_id}/game', request))).id}`);
}

export async function playDecisionOut(game: string, after: number, lines: string[]) {
  const request = { ...ofDecision(game, after), ...playing(lines) };
  const { id } = await answer(server.POST('/api/games/{game_id}/decisions/{after}/game', request));
  go(`/games/${id}`);
}
