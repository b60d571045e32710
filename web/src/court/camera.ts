import { boxAround, FLOOR, HEIGHT, MIDDLE, type Box, type Point } from './geometry';

/** The court point in the middle of the window, and pixels for each unit. */
export interface View extends Point {
  scale: number;
}

export interface Window {
  width: number;
  height: number;
}

/** Makes a hex 45 px high, which is enough for a finger. */
export const TOUCH_SCALE = 45 / HEIGHT;

/** The attacked half, and as much more as it takes to show every point. */
export function overview({ width, height }: Window, points: Point[], whole = false): View {
  const reach = Math.max(MIDDLE.y + 0.8 * HEIGHT, ...points.map((point) => point.y + HEIGHT));
  const bottom = whole ? FLOOR.bottom : Math.min(reach, FLOOR.bottom);
  const scale = Math.min(width / (FLOOR.right - FLOOR.left), height / (bottom - FLOOR.top));
  return confined({ x: MIDDLE.x, y: FLOOR.top, scale }, { width, height });
}

/** Stays as near the hoop as it can while it shows all the points, and at least the first one. */
export function following(x: number, window: Window, points: Point[]): View {
  let view = { x, y: FLOOR.top, scale: TOUCH_SCALE };
  if (points.length) {
    view = showing(view, window, boxAround(points, 0.7 * HEIGHT));
    const tight = showing(view, window, boxAround(points.slice(0, 1), 0.55 * HEIGHT));
    // With the hoop out of sight anyway, what is around the first point matters more.
    const seesHoop = tight.y - window.height / 2 / TOUCH_SCALE < 1.2 * HEIGHT;
    view = seesHoop ? tight : showing(view, window, boxAround(points.slice(0, 1), 1.8 * HEIGHT));
  }
  return confined(view, window);
}

/** Keeps the window on the floor. */
export function confined(view: View, { width, height }: Window): View {
  const [halfWidth, halfHeight] = [width / 2 / view.scale, height / 2 / view.scale];
  return {
    x: within(view.x, FLOOR.left + halfWidth, FLOOR.right - halfWidth),
    y: within(view.y, FLOOR.top + halfHeight, FLOOR.bottom - halfHeight),
    scale: view.scale,
  };
}

function showing(view: View, { width, height }: Window, box: Box): View {
  const [halfWidth, halfHeight] = [width / 2 / view.scale, height / 2 / view.scale];
  return {
    x: within(view.x, box.right - halfWidth, box.left + halfWidth),
    y: within(view.y, box.bottom - halfHeight, box.top + halfHeight),
    scale: view.scale,
  };
}

/** Clamps, or takes the middle when no value fits. */
export const within = (value: number, low: number, high: number) =>
  low > high ? (low + high) / 2 : Math.min(Math.max(value, low), high);
