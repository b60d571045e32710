import { expect, test } from 'vitest';
import type { GameInfo } from '../api/types';
import { percent, signed, spans, spoken } from './words';

const game = {
  players: { h1: { surname: '{a1}<b>' }, a1: { surname: 'Quill' } },
  teams: { home: { name: 'Herons' } },
} as unknown as GameInfo;

test('names are filled in once, and stay text', () => {
  expect(spoken('{h1} beats {a1}. {home} lead.', game)).toBe('{a1}<b> beats Quill. Herons lead.');
});

test('only the I of a hex is set apart', () => {
  expect(spans('It goes to I7').map(({ kind }) => kind)).toEqual(['plain', 'column', 'plain']);
});

test('numbers read as on a scoresheet', () => {
  expect([percent(0.285), signed(2), signed(0), signed(-13)]).toEqual(['29%', '+2', '0', '−13']);
});
