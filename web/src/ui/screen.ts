import { MediaQuery } from 'svelte/reactivity';

/** Matches the breakpoint in the style sheets. */
export const phone = new MediaQuery('(max-width: 759px)');
export const reducedMotion = new MediaQuery('(prefers-reduced-motion: reduce)');
