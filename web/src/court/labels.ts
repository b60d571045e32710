/** Finds each label a place beside its hex where it hides as little as it can. */
import { FLOOR, type Point } from './geometry';

export interface Label extends Point {
  text: string;
  gold: boolean;
}

interface Patch extends Point {
  width: number;
  height: number;
}

export const fontSize = (gold: boolean) => (gold ? 15 : 12);

export const sizeOf = ({ text, gold }: Pick<Label, 'text' | 'gold'>) => ({
  width: text.length * fontSize(gold) * 0.48 + 11,
  height: fontSize(gold) * 1.28,
});

const shared = (a: number, aSize: number, b: number, bSize: number) =>
  Math.max(0, Math.min(a + aSize / 2, b + bSize / 2) - Math.max(a - aSize / 2, b - bSize / 2));

const overlap = (a: Patch, b: Patch) =>
  shared(a.x, a.width, b.x, b.width) * shared(a.y, a.height, b.y, b.height);

/** In order of preference. A name hugs its token, and a gold label stands a little off. */
function places(label: Label): Patch[] {
  const size = sizeOf(label);
  const beside = size.width / 2 + (label.gold ? 27 : 19);
  const offsets = label.gold
    ? [
        [0, -40],
        [-beside, -16],
        [beside, -16],
        [-beside, 16],
        [beside, 16],
        [0, 42],
      ]
    : [
        [0, 28],
        [0, -28],
        [-beside, 8],
        [beside, 8],
      ];
  return offsets
    .map(([x = 0, y = 0]) => ({ x: inBounds(label.x + x, size.width), y: label.y + y, ...size }))
    .filter(({ y }) => y > FLOOR.top + 8);
}

/** At a sideline a label slides inward. */
const inBounds = (x: number, width: number) =>
  Math.min(Math.max(x, FLOOR.left + width / 2), FLOOR.right - width / 2);

/** Each label comes at its hex's center. `pieces` are the centers of what must stay in sight. */
export function arrange(labels: Label[], pieces: Point[]): Label[] {
  const taken: Patch[] = pieces.map((piece) => ({ ...piece, width: 40, height: 40 }));
  return labels.map((label) => {
    const costs = places(label).map((patch, index) => ({
      patch,
      cost: 40 * index + taken.reduce((sum, other) => sum + overlap(patch, other), 0),
    }));
    const patch = costs.sort((a, b) => a.cost - b.cost)[0]?.patch ?? { ...label, ...sizeOf(label) };
    taken.push(patch);
    return { ...label, x: patch.x, y: patch.y };
  });
}
