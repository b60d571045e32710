import type { Api } from '../../api/types';
import type { Rating } from '../RatingFields.svelte';

export const costOf = (player: Api['Player'], scales: Api['RatingScale'][]) =>
  scales.reduce((sum, { name, cost }) => sum + cost * player[name as Rating], 0);

export const signedTenths = (n: number) => `${n < -0.05 ? '−' : '+'}${Math.abs(n).toFixed(1)}`;

/** A player in the middle of every scale, with the lowest shirt number that is free. */
export function newPlayer(teammates: Api['Player'][], scales: Api['RatingScale'][]) {
  let number = 1;
  while (teammates.some((teammate) => teammate.number === number)) number++;
  const ratings = scales.map(({ name, lowest, highest }) => [name, (lowest + highest) >> 1]);
  const player = { ...Object.fromEntries(ratings), name: `Player ${number}`, number, role: '' };
  return player as Api['Player'];
}
