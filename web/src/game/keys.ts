import type { Chooser } from '../choices/chooser.svelte';

const ARROWS: Record<string, [number, number]> = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, -1],
  arrowdown: [0, 1],
};

export const KEY_HELP = [
  ['Arrows', 'Move over the court'],
  ['Space', 'Pick the hex'],
  ['Enter', 'Confirm'],
  ['Esc', 'Drop the preview'],
  ['1 to 5', 'Pick one of your players'],
  ['D, P, S', 'Dribble, Pass, Shot'],
  ['G, S, B', 'Guard, Steal, Block'],
  ['H', 'Hold'],
  ['Q, E', 'Turn the facing'],
  ['F, B', 'Next formation, give the ball'],
  ['U, T, R', 'Undo, hint, rules'],
];

/** The key, unless it is meant for the browser, a dialog or the control that has the focus. */
export function gameKey(event: KeyboardEvent): string | undefined {
  const target = event.target as Element;
  const key = event.key.toLowerCase();
  if (event.metaKey || event.ctrlKey || event.altKey || key === 'tab' || key === 'shift') return;
  if (
    document.querySelector('dialog[open]') ||
    target.matches('input:not([type=checkbox]), select, textarea')
  )
    return;
  const control = target.closest('button, a, summary, input');
  const confirms = key === 'enter' && control?.matches('.card[aria-pressed=true]');
  return control && (key === 'enter' || key === ' ') && !confirms ? undefined : key;
}

export function actionFor(chooser: Chooser, key: string, repeated: boolean) {
  const arrow = ARROWS[key];
  if (arrow) {
    return () => {
      // Space and Enter now belong to the court.
      (document.activeElement as HTMLElement | null)?.blur();
      chooser.nudge(...arrow);
    };
  }
  if (repeated) return () => {};
  if (/^[1-5]$/.test(key)) return () => chooser.pickPlayer(Number(key));
  const common: Record<string, () => void> = {
    ' ': () => chooser.cursor && chooser.pick(chooser.cursor),
    enter: () => chooser.enter(),
    escape: () => chooser.cancel(),
  };
  return common[key] ?? chooser.keys[key];
}

/** After a click on a button, Enter is to confirm, and not to press that button again. */
export function dropFocus({ detail, target }: MouseEvent) {
  const control = (target as Element).closest<HTMLElement>('button, summary, input[type=checkbox]');
  if (detail > 0 && !control?.closest('dialog')) control?.blur();
}
