import createClient from 'openapi-fetch';
import type { paths } from './schema';
import type { Api } from './types';

export const server = createClient<paths>();

export class Refusal extends Error {
  constructor(
    message: string,
    readonly status = 0,
  ) {
    super(message);
  }
}

interface Reply<T> {
  data?: T;
  error?: unknown;
  response: Response;
}

/** The data of a request, or a Refusal whose message is fit to show. */
export async function answer<T>(request: Promise<Reply<T>>): Promise<T> {
  const { data, error, response } = await request.catch(() => {
    throw new Refusal('The server does not answer. Is Hex Hoops still running?');
  });
  if (response.ok) return data as T;
  const detail = (error as Partial<Api['Refused']> | undefined)?.detail;
  throw new Refusal(detail ?? `The server failed (${response.status}).`, response.status);
}

export const ofGame = (id: string) => ({ params: { path: { game_id: id } } });

export const exportAddress = (id: string) => `/api/games/${id}/export`;

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : `${error}`);
