/** Changes to a free board that touch more than one of its fields. */
import { sideOf, type Api, type Side } from '../../api/types';
import { nearest } from '../../choices/chooser.svelte';
import { HEXES } from '../../court/geometry';

type FreeBoard = Api['FreeBoard'];

const idOf = (side: Side, place: number) => `${side.charAt(0)}${place + 1}`;

export const playerOf = (board: FreeBoard, id: string) =>
  board[sideOf(id)].players[Number(id.charAt(1)) - 1];

export function giveBall({ start }: FreeBoard, player: string) {
  Object.assign(start, { ball: player, passer: null });
  start.off_balance[player] = 0;
}

/** Two players who meet change places. */
export function place({ start: { at } }: FreeBoard, player: string, hex: string) {
  const other = Object.keys(at).find((each) => at[each] === hex);
  if (other) at[other] = at[player] ?? hex;
  at[player] = hex;
}

/** He comes on beside his last teammate. */
export function addPlayer(board: FreeBoard, side: Side, player: Api['Player'], closed: string[]) {
  const { at } = board.start;
  const place = board[side].players.push(player) - 1;
  const free = HEXES.filter((hex) => ![...closed, ...Object.values(at)].includes(hex));
  at[idOf(side, place)] = nearest(free, at[idOf(side, place - 1)] ?? '') ?? '';
}

/** Players count from 1 without gaps, so those after him move up. */
export function removePlayer(board: FreeBoard, player: string) {
  const [side, place] = [sideOf(player), Number(player.charAt(1)) - 1];
  const renamed = (id: string) =>
    sideOf(id) === side && id > player ? idOf(side, Number(id.charAt(1)) - 2) : id;
  const without = <T>(table: Record<string, T>) =>
    Object.fromEntries(
      Object.entries(table).flatMap(([id, value]) => (id === player ? [] : [[renamed(id), value]])),
    );
  const { at, off_balance, ball } = board.start;
  board[side].players.splice(place, 1);
  Object.assign(board.start, { at: without(at), off_balance: without(off_balance) });
  giveBall(board, ball === player ? idOf(side, 0) : renamed(ball));
}
