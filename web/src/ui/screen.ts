import { MediaQuery } from 'svelte/reactivity';

/** Matches the breakpoint in the style sheets. */
export const phone = new MediaQuery('(max-width: 759px)');
export const reducedMotion = new MediaQuery('(prefers-reduced-motion: reduce)');

/** Some browsers do not say what made a click, and those are taken for a finger. */
export const byMouse = (event: MouseEvent) => (event as PointerEvent).pointerType === 'mouse';
