import { sideOf, type Scene, type GameInfo, type Plan, type Side } from '../api/types';
import type { Overlay } from '../court/overlay';

/** What a choice puts on the court. */
interface Trace {
  /** Where each player that it moves or places ends. */
  ends: Record<string, string>;
  /** The hexes that stand for the choice, the most telling first. A Hold has none. */
  spots: string[];
  arrow?: { kind: 'pass' | 'shot'; from: string; to: string };
  gaze?: { hex: string; facing: string };
}

export function traced({ lines, then }: Plan, board: Scene, hoop: string): Trace {
  const [handler, at] = [board.holder ?? '', board.at ?? {}];
  const trace: Trace = { ends: {}, spots: [] };
  let from = at[handler] ?? hoop;
  for (const line of [...lines, ...(then ? [then] : [])]) {
    const [kind, first = '', second = ''] = line.split(' ');
    if (kind === 'step') {
      trace.ends[handler] = from = first;
    } else if (kind === 'dribble') {
      trace.gaze = { hex: from, facing: first };
      trace.spots = [from];
    } else if (kind === 'shot') {
      trace.gaze = { hex: from, facing: first };
      trace.arrow = { kind, from, to: hoop };
      trace.spots = [from];
    } else if (kind === 'pass') {
      trace.gaze = { hex: from, facing: second };
      trace.arrow = { kind, from, to: at[first] ?? hoop };
      trace.spots = [trace.arrow.to, from];
    } else if (kind === 'grab' || kind === 'leave') {
      trace.spots = [at[first] ?? hoop];
    } else if (second) {
      trace.ends[first] = second;
      trace.spots = line === then ? [second, from] : [...trace.spots, second];
    }
  }
  return trace;
}

/** A costly decision beside the better one. Each is tagged on a hex that the other does not use. */
export function compared(
  { side, played, better }: { side: Side; played: Plan; better: Plan },
  board: Scene,
  game: GameInfo,
  tagged = { better: 'Better', played: 'Played' },
): Overlay {
  const hoop = game.markings.hoops[board.offense ?? 'home'] ?? '';
  const [worse, best] = [traced(played, board, hoop), traced(better, board, hoop)];
  const ghosts = ({ ends }: Trace, faint: boolean) =>
    Object.entries(ends).map(([player, hex]) => [hex, { player, hex, faint }] as const);
  const marks = ({ ends }: Trace, kind: 'guard' | 'better') =>
    Object.fromEntries(Object.values(ends).map((hex) => [hex, { kind }]));
  // A drive may end where an opponent still stands on this board, since he moved away first.
  const opponents = Object.entries(board.at ?? {}).flatMap(([player, hex]) =>
    sideOf(player) === side ? [] : hex,
  );
  const tag = (own: Trace, other: Trace, text: string) => {
    const spots = own.spots.filter((spot) => !opponents.includes(spot));
    const hex = spots.find((spot) => !other.spots.includes(spot)) ?? spots[0];
    return hex ? [{ hex, text }] : [];
  };
  const tags = [...tag(best, worse, tagged.better), ...tag(worse, best, tagged.played)];
  const taken = Object.values(board.at ?? {});
  return {
    ghosts: [...new Map([...ghosts(worse, true), ...ghosts(best, false)]).values()].filter(
      ({ hex }) => !taken.includes(hex),
    ),
    marks: { ...marks(worse, 'guard'), ...marks(best, 'better') },
    arrow: best.arrow && { ...best.arrow, side },
    otherArrow: worse.arrow && { ...worse.arrow, side },
    gazes: best.gaze ? [best.gaze] : [],
    tags: tags[0]?.hex === tags[1]?.hex ? [] : tags,
    legend: [
      ['guard', 'What was played'],
      ['better', 'The better choice'],
    ],
    focus: tags.map(({ hex }) => hex),
  };
}
