/** The choices that a verdict lists, and how the court shows them. */
import { sideOf, type Api, type GameInfo, type Scene, type Side } from '../api/types';
import type { Overlay } from '../court/overlay';
import { compared, traced } from '../replay/compared';

export interface Row {
  label: string;
  isRight: boolean;
  choice: Api['Weighed'];
  figure: string;
}

/** A proven value is exact, and so gets a decimal more than an estimate. */
export const figureOf = (value: number, proven: boolean) =>
  proven ? value.toFixed(3) : `≈${value.toFixed(2)}`;

/** For a screen reader. */
export const rowWords = ({ label, choice, figure }: Row) =>
  `${label}: ${choice.title}, ${figure} points.${choice.reply ? ` Best reply: ${choice.reply.text}` : ''}`;

/** The best first, once it is revealed. No choice is listed twice. */
export function rowsOf(verdict: Api['Verdict'], revealed: boolean, insteadLabel: string): Row[] {
  const { is_right, yours, best, instead, proven } = verdict;
  const row = (label: string, isRight: boolean, choice: Api['Weighed'] | null) =>
    choice ? [{ label, isRight, choice, figure: figureOf(choice.value, proven) }] : [];
  const own = row('Yours', is_right, yours);
  if (!revealed) return own;
  const rows = [
    ...(is_right ? [] : row('Best', true, best)),
    ...own,
    ...row(insteadLabel, false, instead),
  ];
  const lines = rows.map(({ choice }) => `${choice.lines}`);
  return rows.filter((_, index) => lines.indexOf(lines[index] ?? '') === index);
}

const NOTHING = { lines: [] };

/** The right choice beside a wrong one. The one that is `looked` at has its facing and its reply. */
export function drawRows(
  rows: Row[],
  looked: Row,
  side: Side,
  board: Scene,
  game: GameInfo,
): Overlay {
  const pick = (isRight: boolean) => [looked, ...rows].find((row) => row.isRight === isRight);
  const [right, wrong] = [pick(true), pick(false)];
  const tagOf = (row?: Row) => (row ? `${row.label} ${row.figure}` : '');
  const pair = { side, better: right?.choice ?? NOTHING, played: wrong?.choice ?? NOTHING };
  const both = compared(pair, board, game, { better: tagOf(right), played: tagOf(wrong) });

  const hoop = game.markings.hoops[board.offense ?? 'home'] ?? '';
  const own = traced(looked.choice, board, hoop);
  const [spot] = own.spots;
  // Two choices on one hex have room for one tag, and for one color.
  const shared = spot && !both.tags?.length;
  const tags = shared ? [{ hex: spot, text: tagOf(looked) }] : (both.tags ?? []);
  const marks = { ...both.marks };
  for (const hex of Object.values(own.ends))
    marks[hex] = { kind: looked.isRight ? 'better' : 'guard' };

  const { reply } = looked.choice;
  const answer = reply && traced(reply, { ...board, at: reply.at, holder: reply.holder }, hoop);
  const ghosts = both.ghosts ?? [];
  const taken = [...Object.values(board.at ?? {}), ...ghosts.map(({ hex }) => hex)];
  for (const [player, hex] of Object.entries(answer?.ends ?? {})) {
    if (sideOf(player) !== side && !taken.includes(hex)) ghosts.push({ player, hex, faint: true });
  }
  const replied = answer?.spots.find((hex) => tags.every((tag) => tag.hex !== hex));
  const all = [...tags, ...(replied ? [{ hex: replied, text: 'Reply' }] : [])];
  return {
    ...both,
    marks,
    ghosts,
    tags: all,
    gazes: own.gaze ? [{ ...own.gaze, field: true }] : [],
    legend: [
      ...(right ? [['better', right.label] as const] : []),
      ...(wrong ? [['guard', wrong.label] as const] : []),
      ['vision', 'Field of Vision'],
    ],
    focus: all.map(({ hex }) => hex),
  };
}
