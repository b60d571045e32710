/** One intention, one action: a double click, or a repeat while waiting, does a thing once. */
import { mouseInUse } from './screen';
import { attempt } from './toast.svelte';

export const DOUBLE_CLICK_MS = 500;
const DOUBLE_CLICK_PX = 12;
const DOUBLE_TAP_PX = 24;

let latestClick: MouseEvent | undefined;
let spentClick: MouseEvent | undefined;
/** How many clicks and edits of fields have reached the page. */
let inputs = 0;

/**
 * The action, made to ignore a press while it is under way, and a repeat when it has only just
 * begun. If it fails, the person is told why and may try again at once. Buttons that share one
 * `once` share its wait.
 */
export function once<Args extends unknown[]>(action: (...args: Args) => unknown) {
  let [underWay, readyAt, inputsAtPress] = [false, 0, 0];
  return async (...args: Args) => {
    const start = performance.now();
    // Whoever used another control since the last press means this one.
    const isRepeat = start < readyAt && inputs <= inputsAtPress + 1;
    inputsAtPress = inputs;
    if (underWay || isRepeat) return;
    underWay = true;
    ignoreSecondClick();
    const done = await attempt(async () => action(...args));
    [underWay, readyAt] = [false, done ? start + DOUBLE_CLICK_MS : 0];
  };
}

/** For a click that changes what is under the pointer: its double must not press the new thing. */
export function ignoreSecondClick() {
  spentClick = latestClick;
}

function isSecondClick(event: MouseEvent, first: MouseEvent) {
  const distance = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
  const soon = event.detail > 1 || event.timeStamp - first.timeStamp < DOUBLE_CLICK_MS;
  return soon && distance <= (mouseInUse() ? DOUBLE_CLICK_PX : DOUBLE_TAP_PX);
}

/** Sees every press before the page does, and drops those that `ignoreSecondClick` asks for. */
export function filterClicks() {
  for (const type of ['pointerdown', 'pointerup', 'click'] as const) {
    const filter = (event: MouseEvent) => {
      if (type === 'click' && !event.detail) return; // made by a key or a script
      if (spentClick && isSecondClick(event, spentClick)) {
        event.preventDefault();
        event.stopImmediatePropagation();
      } else {
        latestClick = event; // the court acts on the press itself, before its click
        if (type === 'click') spentClick = undefined;
      }
    };
    addEventListener(type, filter, { capture: true });
  }
  // After the filter, so that a dropped click is not counted.
  for (const type of ['click', 'input']) addEventListener(type, () => inputs++, { capture: true });
}
