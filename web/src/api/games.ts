import { go } from '../ui/router.svelte';
import { settings } from '../ui/settings.svelte';
import { attempt } from '../ui/toast.svelte';
import { answer, ofGame, server } from './client';
import type { Api } from './types';

export type Wish = Pick<Api['NewGame'], 'format' | 'home' | 'away'> & { opponent: string | null };

export const startGame = ({ opponent, format, home, away }: Wish) =>
  attempt(async () => {
    const { orders } = settings;
    const body = {
      format,
      home,
      away,
      coaches: { away: opponent },
      orders,
      dice: 'secret' as const,
    };
    go(`/games/${(await answer(server.POST('/api/games', { body }))).id}`);
  });

export const startFirstDuel = () => startGame({ ...settings, format: 'duel', opponent: 'rookie' });

export const rematch = (id: string) =>
  attempt(async () => {
    go(`/games/${(await answer(server.POST('/api/games/{game_id}/rematch', ofGame(id)))).id}`);
  });

export async function importGame(file: File): Promise<string> {
  const request = server.POST('/api/games/import', {
    params: { query: { name: file.name } },
    body: file as never,
    bodySerializer: () => file,
  });
  return (await answer(request)).id;
}

let catalog: Promise<Api['Catalog']> | undefined;

export function getCatalog() {
  catalog ??= answer(server.GET('/api/catalog'));
  catalog.catch(() => (catalog = undefined));
  return catalog;
}

// The casts give back the pairs, such as a score, that openapi-fetch widens to lists.
export const listGames = () => answer(server.GET('/api/games')) as Promise<Api['Games']>;

export const getReplay = (id: string) =>
  answer(server.GET('/api/games/{game_id}/replay', ofGame(id))) as Promise<Api['Replay']>;
