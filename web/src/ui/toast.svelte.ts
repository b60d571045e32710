import { messageOf } from '../api/client';

export const toast = $state({ text: '' });

let timer: ReturnType<typeof setTimeout> | undefined;

export function tell(text: string) {
  toast.text = text;
  clearTimeout(timer);
  timer = setTimeout(() => (toast.text = ''), 3000 + 50 * text.length);
}

/** Runs an action, and shows why if it is refused. */
export async function attempt(action: () => Promise<unknown>) {
  try {
    await action();
  } catch (error) {
    tell(messageOf(error));
  }
}
