import type { Api, Orders } from '../api/types';

export const SPEEDS = { slow: 1.5, normal: 1, fast: 0.5, instant: 0 };

const KEY = 'hexhoops-settings-1';

const LETTER_PAPER = /-(US|CA|MX|PH)$/;

const DEFAULTS = {
  speed: 'normal' as keyof typeof SPEEDS,
  muted: false,
  orders: { grab: true, step_away: true, chase: true } as Orders,
  format: 'street' as Api['NewGame']['format'],
  home: 'herons',
  away: 'coyotes',
  opponent: 'rookie',
  rules: null as string | null,
  dice: 'secret' as Api['NewGame']['dice'],
  paper: (LETTER_PAPER.test(navigator.language) ? 'letter' : 'a4') as Api['NewKit']['paper'],
  inkSaving: false,
  lessonsDone: [] as string[],
};

type Settings = typeof DEFAULTS;

function stored(): Partial<Settings> {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? '{}') as Partial<Settings>;
  } catch {
    return {};
  }
}

export const settings: Settings = $state({ ...DEFAULTS, ...stored() });

/** Stores only what changes, since another tab may have stored the rest after this one loaded. */
export function remember(changes: Partial<Settings>) {
  Object.assign(settings, changes);
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...stored(), ...changes }));
  } catch {
    // Private browsing may refuse storage. The settings then last for this page.
  }
}

export function rememberLesson(name: string) {
  const done = [...settings.lessonsDone, ...(stored().lessonsDone ?? []), name];
  remember({ lessonsDone: done.filter((each, index) => done.indexOf(each) === index) });
}
