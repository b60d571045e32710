/** Where hexes are drawn. One unit is a pixel at the usual desktop size. */

export interface Point {
  x: number;
  y: number;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const RADIUS = 30;
export const HEIGHT = Math.sqrt(3) * RADIUS;
export const COLUMNS = [...'ABCDEFGHIJKLMNO'];
export const FACINGS = ['N', 'NE', 'SE', 'S', 'SW', 'NW'];

/** A center, from its column and its level: half rows from the north end. */
export const pointAt = (column: number, level: number): Point => ({
  x: 1.5 * RADIUS * column,
  y: (HEIGHT / 2) * level,
});

export const FLOOR: Box = {
  left: -RADIUS,
  top: -HEIGHT / 2,
  right: pointAt(14, 0).x + RADIUS,
  bottom: pointAt(0, 49).y,
};
export const MIDDLE = pointAt(7, 24);

const CENTERS = new Map<string, Point>();
COLUMNS.forEach((letter, column) => {
  for (let level = 1 - (column % 2); level <= 48; level += 2) {
    CENTERS.set(`${letter}${Math.floor(level / 2) + 1}`, pointAt(column, level));
  }
});

export const HEXES = [...CENTERS.keys()];

export const turn = ({ x, y }: Point, turned: boolean): Point =>
  turned ? { x: 2 * MIDDLE.x - x, y: 2 * MIDDLE.y - y } : { x, y };

export const center = (hex: string, turned = false) => turn(CENTERS.get(hex) ?? MIDDLE, turned);

export const apart = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

export const between = (a: Point, b: Point, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

export function hexAt(point: Point): string | undefined {
  let [found, nearest]: [string | undefined, number] = [undefined, RADIUS];
  for (const [hex, middle] of CENTERS) {
    if (apart(point, middle) < nearest) [found, nearest] = [hex, apart(point, middle)];
  }
  return found;
}

/** Degrees clockwise from the top of the screen. */
export const bearing = (facing: string, turned = false) =>
  60 * FACINGS.indexOf(facing) + (turned ? 180 : 0);

export function beyond({ x, y }: Point, degrees: number, length: number): Point {
  const angle = (degrees * Math.PI) / 180;
  return { x: x + length * Math.sin(angle), y: y - length * Math.cos(angle) };
}

/** The hex that an arrow key leads to. Left and right keep to one row. */
export function nudged(hex: string, east: number, south: number): string {
  const column = COLUMNS[COLUMNS.indexOf(hex.charAt(0)) + east];
  const row = Number(hex.slice(1)) + south;
  const near = [`${column}${row}`, east ? `${column}${row - 1}` : hex];
  return near.find((other) => CENTERS.has(other)) ?? hex;
}

const xy = ({ x, y }: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;

export const line = (points: Point[]) => `M${points.map(xy).join('L')}`;

const corner = (middle: Point, index: number, radius: number) =>
  beyond(middle, 60 * index - 30, radius);

export const hexagon = (middle: Point, radius = RADIUS) =>
  `${line([0, 1, 2, 3, 4, 5].map((index) => corner(middle, index, radius)))}Z`;

/** The edges between a set of hexes and the rest, carried on to the north baseline. */
export function outline(hexes: string[]): string {
  const inside = new Set(hexes);
  const near = boxAround(
    hexes.map((hex) => center(hex)),
    1.1 * HEIGHT,
  );
  const around = HEXES.filter((hex) => !inside.has(hex) && center(hex).y < near.bottom);
  const edges = around.flatMap((hex) =>
    FACINGS.flatMap((_, index) => {
      const middle = center(hex);
      const { x, y } = beyond(middle, 60 * index, HEIGHT);
      // A half hex at the baseline goes with the hex below it.
      if (!inside.has(hexAt({ x, y: y < -1 ? y + HEIGHT : y }) ?? '')) return [];
      return line([corner(middle, index, RADIUS), corner(middle, index + 1, RADIUS)]);
    }),
  );
  return edges.join('');
}

export function boxAround(points: Point[], margin: number): Box {
  const [xs, ys] = [points.map((p) => p.x), points.map((p) => p.y)];
  return {
    left: Math.min(...xs) - margin,
    top: Math.min(...ys) - margin,
    right: Math.max(...xs) + margin,
    bottom: Math.max(...ys) + margin,
  };
}
