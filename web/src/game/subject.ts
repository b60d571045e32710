import type { Chooser, Subject } from '../choices/chooser.svelte';
import type { Stage } from '../stage/stage.svelte';

/** Whose card the bench shows: whoever is pointed at, is choosing, or has had the ball last. */
export function subjectOf(chooser: Chooser | null, stage: Stage): Subject {
  const pointed = chooser?.pointedPlayer;
  if (chooser && (!pointed || pointed === chooser.subject.player)) return chooser.subject;
  return { player: pointed ?? stage.board.holder ?? stage.lastHolder ?? 'h1', ratings: [] };
}
