import { expect, test } from 'vitest';
import type { Api } from '../../api/types';
import { addPlayer, giveBall, place, removePlayer } from './edits';

const named = (...names: string[]) => ({ players: names.map((name) => ({ name })) });

const aBoard = () =>
  ({
    home: named('Marsh', 'Vance', 'Oduya'),
    away: named('Quill', 'Sorrel'),
    start: {
      ball: 'h3',
      at: { h1: 'H9', h2: 'E7', h3: 'J4', a1: 'H8', a2: 'H3' },
      off_balance: { h2: 2, a2: 1 },
    },
  }) as unknown as Api['FreeBoard'];

test('those after a removed player move up, with their hexes and the ball', () => {
  const board = aBoard();
  removePlayer(board, 'h1');
  expect(board.home).toEqual(named('Vance', 'Oduya'));
  expect(board.start).toMatchObject({ ball: 'h2', off_balance: { h1: 2, a2: 1 } });
  expect(board.start.at).toEqual({ h1: 'E7', h2: 'J4', a1: 'H8', a2: 'H3' });
});

test('a removed Ball Handler leaves the ball to a teammate', () => {
  const board = aBoard();
  removePlayer(board, 'h3');
  expect(board.start.ball).toBe('h1');
});

test('whoever is given the ball is back on his feet', () => {
  const board = aBoard();
  giveBall(board, 'a2');
  expect(board.start).toMatchObject({ ball: 'a2', off_balance: { a2: 0 } });
});

test('two players who meet change places', () => {
  const board = aBoard();
  place(board, 'h1', 'H8');
  expect(board.start.at).toMatchObject({ h1: 'H8', a1: 'H9' });
});

test('a new player comes on at the nearest hex that is open', () => {
  const board = aBoard();
  addPlayer(board, 'away', { name: 'Tallis' } as Api['Player'], ['H2', 'G2', 'G3', 'I2', 'I3']);
  expect(board.start.at.a3).toBe('H4');
});
