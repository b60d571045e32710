import { expect, test } from 'vitest';
import type { Api } from '../api/types';
import { headlineOf } from './words';

const worth = (value: number) => ({ lines: [], title: '', value, reply: null });

function missed(yours: number, best: number, inTheGame: number) {
  const verdict = { is_right: false, yours: worth(yours), best: worth(best) };
  return headlineOf({ ...verdict, instead: worth(inTheGame) } as unknown as Api['Verdict']);
}

test('a miss that gains on the game’s choice is told so, on offense and on defense', () => {
  expect([missed(0.6, 0.9, 0.2), missed(0.6, 0.2, 0.9)]).toEqual(Array(2).fill('Better, not best'));
  expect([missed(0.2, 0.9, 0.6), missed(0.6, 0.9, 0.6)]).toEqual(Array(2).fill('Not the best'));
});
