import type { Api } from '../api/types';
import type { Chooser } from '../choices/chooser.svelte';

/** The hex that a lesson's next click is on. */
export function spotlightOf({ lines, then }: Api['LessonStatus'], chooser: Chooser): string[] {
  const [kind, first, second] = lines.at(-1)?.split(' ') ?? [];
  const step = lines.length > 1 ? lines[0]?.split(' ')[1] : undefined;
  if (kind === 'dribble') return [then?.split(' ')[2] ?? step ?? []].flat();
  if (kind === 'pass') return [chooser.hexOf(first), step ?? []].flat();
  if (kind === 'shot') return step ? [step] : [];
  if (kind === 'grab' || !first || !second) return [];
  return chooser.overlay.ringed?.includes(first) ? [second] : [chooser.hexOf(first)];
}
