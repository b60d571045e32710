import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { DOUBLE_CLICK_MS, filterClicks, once } from './once';

vi.mock('./screen', () => ({ mouseInUse: () => true }));

let page: EventTarget;

/** A press by the keyboard, of a button with this handler. */
function press(handler?: () => unknown) {
  page.dispatchEvent(new Event('click'));
  return handler?.();
}

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['performance'] });
  page = new EventTarget();
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  filterClicks();
});

afterEach(() => vi.useRealTimers());

test('presses in a row act once, until it is too late for a double click', async () => {
  const action = vi.fn();
  const button = once(action);
  for (let count = 0; count < 4; count++) await press(button);
  expect(action).toHaveBeenCalledTimes(1);

  vi.advanceTimersByTime(DOUBLE_CLICK_MS);
  await press(button);
  expect(action).toHaveBeenCalledTimes(2);
});

test.each(['click', 'input'])('a press after another %s is no repeat', async (type) => {
  const action = vi.fn();
  const button = once(action);
  await press(button);
  page.dispatchEvent(new Event(type));
  await press(button);
  expect(action).toHaveBeenCalledTimes(2);
});

test('nothing starts an action again while it is under way', async () => {
  const action = vi.fn(() => new Promise(() => {}));
  const button = once(action);
  void press(button);
  press();
  vi.advanceTimersByTime(DOUBLE_CLICK_MS);
  await press(button);
  expect(action).toHaveBeenCalledTimes(1);
});
