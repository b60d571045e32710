import type { OffenseChooser, SkillView } from '../choices/offense';
import { counted } from '../ui/words';

/** The heading for whatever the offense's coach is looking at. */
export function offenseWording({ prompt, shown, here }: OffenseChooser, view?: SkillView) {
  const { skill, mover, end, from = here, target } = shown;
  const handler = `{${prompt.handler}}`;
  const first = from === here ? '' : `Half-Move to ${from}, then `;
  const sentence = (rest: string) =>
    first ? first + rest : rest.charAt(0).toUpperCase() + rest.slice(1);
  const length = counted(view?.offer.distance ?? 0, 'hex', 'hexes');
  if (mover) {
    return {
      title: `Move {${mover}}`,
      text: 'Choose a blue hex. The Move takes this second, and needs no roll.',
    };
  }
  if (skill === 'shot') {
    const points = view?.preview.points ?? 0;
    const shot = points === 3 ? 'Three' : 'Two';
    const title =
      points >= prompt.to_win
        ? `${shot} for the win`
        : prompt.last_second
          ? 'Beat the buzzer'
          : `Shoot for ${shot}`;
    return { title, text: sentence(`shoot from ${length}.`) };
  }
  if (skill === 'pass') {
    if (!target) return { title: 'Pass', text: 'Choose a teammate. A blue hex adds a Half-Move.' };
    return { title: `Pass to {${target}}`, text: sentence(`pass over ${length}.`) };
  }
  if (skill === 'dribble') {
    if (!shown.from) return { title: 'Dribble', text: 'Choose the hex where he is to end.' };
    if (!end)
      return { title: `Dribble from ${from}`, text: sentence('roll, and choose where he drives.') };
    return { title: `Drive to ${end}`, text: sentence(`drive to ${end} if the roll is good.`) };
  }
  return {
    title: prompt.last_second ? 'Last second' : `${handler} has the ball`,
    text: Object.keys(prompt.moves).length
      ? 'Play a Skill, or choose a teammate to Move. Each takes a second.'
      : 'Play a Skill. Each takes a second.',
  };
}
