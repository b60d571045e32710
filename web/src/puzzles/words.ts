import type { Api } from '../api/types';
import { counted, signed } from '../ui/words';

const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: 'long', timeZone: 'UTC' });
const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });

export const dayOf = (date: string) => DAY.format(new Date(date));

/** By the visitor's own clock. */
export const timeOf = (seconds: number) => TIME.format(1000 * seconds);

export function headlineOf({ is_right, yours, proven }: Api['Verdict']) {
  if (is_right) return proven ? 'Best choice!' : 'Good choice!';
  return yours ? 'Not the best' : 'The answer';
}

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
