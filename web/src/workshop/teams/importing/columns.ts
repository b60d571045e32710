/** What each place in a table holds, as a person points it out. */
import type { Api } from '../../../api/types';

export type Meanings = (string | null)[];

/** Gives a place a meaning, which no other place then has. */
export const withMeaning = (meanings: Meanings, place: number, column: string | null) =>
  meanings.map((each, at) => (at === place ? column : each === column ? null : each));

/** The columns that are needed, and for which nothing stands in. */
export const stillNeeded = (meanings: Meanings, needs: Api['Need'][]) =>
  needs
    .filter(({ column, stand_ins }) =>
      [[column], ...stand_ins].every((way) => way.some((each) => !meanings.includes(each))),
    )
    .map(({ column }) => column);

/** The server's `column` values: the earlier ones, brought up to date with what has changed. */
export function columnPicks(before: Meanings, after: Meanings, earlier: string[] = []) {
  const said = earlier.map((pick) => pick.split('=')[0]);
  return [...new Set([...said, ...before, ...after])]
    .filter((column) => column != null)
    .filter((column) => said.includes(column) || before.indexOf(column) !== after.indexOf(column))
    .map((column) => `${column}=${after.indexOf(column) + 1 || ''}`);
}
