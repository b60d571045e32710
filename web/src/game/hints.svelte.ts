import { answer, ofGame, server } from '../api/client';
import type { Api } from '../api/types';
import type { Chooser } from '../choices/chooser.svelte';
import { attempt } from '../ui/toast.svelte';
import type { Session } from './session.svelte';

/** The best few choices at the present prompt, fetched when asked for. */
export class Hints {
  #given = $state.raw<{ chooser: Chooser; hints: Api['Hint'][] }>();
  #asking = $state(false);

  constructor(private readonly session: Session) {}

  get available() {
    const { chooser, shown } = this.session;
    return !!chooser && !this.#asking && !!shown?.status.allows_help && !shown.status.lesson;
  }

  get list() {
    return this.#given?.chooser === this.session.chooser ? this.#given.hints : [];
  }

  /** Selects the best of them, unless the coach has chosen meanwhile. Asking again puts them away. */
  ask() {
    const { chooser, id } = this.session;
    if (!chooser || !this.available) return;
    if (this.list.length) return void (this.#given = undefined);
    this.#asking = true;
    const before = chooser.selection;
    void attempt(async () => {
      const hints = await answer(server.GET('/api/games/{game_id}/hint', ofGame(id)));
      this.#given = { chooser, hints };
      if (hints[0] && chooser.selection === before) chooser.load(hints[0]);
    }).finally(() => (this.#asking = false));
  }
}
