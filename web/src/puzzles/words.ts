import type { Api } from '../api/types';
import { counted, signed } from '../ui/words';

const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: 'long', timeZone: 'UTC' });
const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });

export const dayOf = (date: string) => DAY.format(new Date(date));

/** By the visitor's own clock. */
export const timeOf = (seconds: number) => TIME.format(1000 * seconds);

/** Points by which a second try must gain on the game's choice for that to be worth saying. */
const GAIN = 0.04;

/** Whether a miss is nearer the best than what the game played. */
export function isProgress({ is_right, yours, best, instead }: Api['Verdict']) {
  if (is_right || !yours || !instead) return false;
  return Math.abs(instead.value - best.value) - Math.abs(yours.value - best.value) >= GAIN;
}

export function headlineOf(verdict: Api['Verdict']) {
  if (verdict.is_right) return verdict.proven ? 'Best choice!' : 'Good choice!';
  if (isProgress(verdict)) return 'Better, not best';
  return verdict.yours ? 'Not the best' : 'The answer';
}

/** A game proposes the best facing, so nobody would think of turning it unless they were told. */
export const facingNote = ({ prompt }: Api['Posed']) =>
  prompt.kind === 'offense' ? 'The facing counts, and you turn it yourself.' : '';

/** What an answer did for a coach's record. */
export function recordNote(before: Api['PuzzleProgress'], judged: Api['JudgedPuzzle']) {
  if (!judged.counted) return 'Only your first answer of the day counts.';
  const { rating, streak } = judged.progress;
  const change = rating === before.rating ? '' : ` (${signed(rating - before.rating)})`;
  const ended = before.streak > 1 ? ` · Streak ends at ${before.streak}` : '';
  return `Rating ${rating}${change}${streak ? ` · Streak ${streak}` : ended}`;
}

export const comebackNote = (days: number | null) =>
  days === null ? '' : `It comes back ${days === 1 ? 'tomorrow' : `in ${counted(days, 'day')}`}.`;
