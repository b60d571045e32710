import { expect, test } from 'vitest';
import type { Api, GameInfo, Scene } from '../api/types';
import { drawRows, rowsOf, type Row } from './rows';

const game = { markings: { hoops: { home: 'H2' } } } as unknown as GameInfo;
const at = { h1: 'H8', a1: 'H5' };
const board = { offense: 'home', holder: 'h1', at } as unknown as Scene;

const weighed = (lines: string, value: number, reply?: string): Api['Weighed'] => ({
  lines: lines.split('; '),
  title: lines,
  value,
  reply: reply ? { lines: [reply], text: reply, at, holder: 'h1' } : null,
});

function missed(yours: Api['Weighed'], best: Api['Weighed'], revealed = true) {
  const verdict = { is_right: false, proven: true, goal: '', reason: '', yours, best };
  return rowsOf({ ...verdict, instead: yours }, revealed, 'In the game');
}

function tags(rows: Row[], looking: number) {
  const drawn = drawRows(rows, rows[looking] as Row, 'home', board, game);
  return Object.fromEntries((drawn.tags ?? []).map(({ text, hex }) => [text, hex]));
}

const yours = weighed('step G8; shot N', 0.5, 'move a1 G7');
const best = weighed('step I8; shot N', 0.875, 'block a1 I7');

test('after a miss the best choice is neither listed nor drawn until it is revealed', () => {
  expect(tags(missed(yours, best, false), 0)).toEqual({ 'Yours 0.500': 'G8', Reply: 'G7' });
});

test('both choices are drawn, once each, with the reply to the one that is looked at', () => {
  const rows = missed(yours, best);
  expect(rows.map(({ label }) => label)).toEqual(['Best', 'Yours']);
  expect(tags(rows, 0)).toEqual({ 'Best 0.875': 'I8', 'Yours 0.500': 'G8', Reply: 'I7' });
  expect(tags(rows, 1).Reply).toBe('G7');
});

test('of two choices on one hex, the one that is looked at is tagged', () => {
  const rows = missed(weighed('shot N', 0.5), weighed('shot NE', 0.75));
  expect([tags(rows, 0), tags(rows, 1)]).toEqual([{ 'Best 0.750': 'H8' }, { 'Yours 0.500': 'H8' }]);
});
