import { expect, test } from 'vitest';
import { columnPicks, stillNeeded, withMeaning } from './columns';

test('a meaning moves to the place that is given it', () => {
  expect(withMeaning(['player', 'minutes', null], 2, 'minutes')).toEqual([
    'player',
    null,
    'minutes',
  ]);
});

test('a column is needed until it, or all that stand in for it, are there', () => {
  const needs = [{ column: 'rebounds', stand_ins: [['offensive', 'defensive']] }];
  expect(stillNeeded(['offensive'], needs)).toEqual(['rebounds']);
  expect(stillNeeded(['offensive', 'defensive'], needs)).toEqual([]);
  expect(stillNeeded(['rebounds'], needs)).toEqual([]);
});

test('the server is told what changed, and what was said before', () => {
  const before = ['player', 'games', 'season', null];
  const picks = columnPicks(before, ['player', 'games', null, 'minutes'], ['games=2']);
  expect(picks).toEqual(['games=2', 'season=', 'minutes=4']);
});
