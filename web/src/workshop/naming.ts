export const LONGEST_NAME = 40;

/** The name, or else the first of "name 2", "name 3" … that is not taken. */
export function freeName(name: string, taken: string[]) {
  const stem = [...name.replace(/ \d+$/, '')].slice(0, LONGEST_NAME - 4).join('');
  let free = name;
  for (let n = 2; taken.includes(free); n++) free = `${stem} ${n}`;
  return free;
}
