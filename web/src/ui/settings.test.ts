import { beforeEach, expect, test, vi } from 'vitest';

/** A new tab: the module anew, on the same storage. */
function openTab() {
  vi.resetModules();
  return import('./settings.svelte');
}

beforeEach(() => {
  const items = new Map<string, string>();
  vi.stubGlobal('navigator', { language: 'en-GB' });
  vi.stubGlobal('localStorage', {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => items.set(key, value),
  });
});

test('a tab keeps what another has stored since it was opened', async () => {
  const [first, second] = [await openTab(), await openTab()];
  first.remember({ speed: 'fast' });
  first.rememberLesson('move');
  second.remember({ muted: true });
  second.rememberLesson('steal');
  second.rememberLesson('steal');

  const { settings } = await openTab();
  expect(settings).toMatchObject({ speed: 'fast', muted: true, lessonsDone: ['move', 'steal'] });
});
