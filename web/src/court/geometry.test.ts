import { describe, expect, test } from 'vitest';
import { following, overview, TOUCH_SCALE } from './camera';
import { apart, center, FLOOR, HEIGHT, hexAt, HEXES, nudged } from './geometry';
import { arrange, sizeOf } from './labels';

describe('the court', () => {
  test('has 367 hexes, each found again from its center', () => {
    expect(HEXES).toHaveLength(367);
    expect(HEXES.map((hex) => hexAt(center(hex)))).toEqual(HEXES);
  });

  test('puts the neighbors of H5 one hex away', () => {
    const around = HEXES.filter((hex) => Math.abs(apart(center(hex), center('H5')) - HEIGHT) < 1);
    expect(around.sort()).toEqual(['G4', 'G5', 'H4', 'H6', 'I4', 'I5']);
  });

  test('is turned, and never mirrored', () => {
    expect(hexAt(center('I23', true))).toBe('G2');
  });

  test('keeps the cursor on it', () => {
    expect([nudged('A1', -1, 0), nudged('A1', 0, -1), nudged('B25', 1, 0)]).toEqual([
      'A1',
      'A1',
      'C24',
    ]);
  });
});

describe('the camera', () => {
  const phone = { width: 390, height: 434 };

  test.each(['A1', 'O1', 'H13', 'A24', 'N25'])('shows %s at finger size', (hex) => {
    const view = following(300, phone, [center(hex), center('H2')]);
    expect(view.scale).toBe(TOUCH_SCALE);
    expect(Math.abs(center(hex).x - view.x) * view.scale).toBeLessThan(phone.width / 2 - 20);
    expect(Math.abs(center(hex).y - view.y) * view.scale).toBeLessThan(phone.height / 2 - 20);
  });

  test('draws back for a player in the far half', () => {
    const window = { width: 700, height: 720 };
    const far = overview(window, [center('H24')]);
    expect(far.scale).toBeLessThan(0.6 * overview(window, [center('H9')]).scale);
    expect(far.scale * (center('H24').y - FLOOR.top)).toBeLessThan(window.height);
  });
});

describe('a name', () => {
  const name = (hex: string) => ({ ...center(hex), text: 'Vance', gold: false });

  test('goes under its player', () => {
    expect(arrange([name('H8')], [center('H8')])[0]?.y).toBeGreaterThan(center('H8').y);
  });

  test('steps aside for players above and below', () => {
    const [label] = arrange(
      [name('H8')],
      ['H7', 'H8', 'H9'].map((hex) => center(hex)),
    );
    expect(Math.abs((label?.x ?? 0) - center('H8').x)).toBeGreaterThan(
      sizeOf(name('H8')).width / 2,
    );
  });
});
