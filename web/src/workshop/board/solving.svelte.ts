/** The solver's answer for the free board. It holds only until the board is changed. */
import { answer, messageOf, server } from '../../api/client';
import { sideOf, type Api } from '../../api/types';
import { drawRows, figureOf, type Row } from '../../puzzles/rows';
import type { Sandbox } from './sandbox.svelte';

interface Asked {
  board: Api['FreeBoard'];
  solved?: Api['SolvedBoard'];
  refusal?: string;
}

export class Solving {
  looking = $state(0);
  #asked = $state.raw<Asked>();

  constructor(private readonly sandbox: Sandbox) {}

  /** Undefined unless this very board has been asked about. */
  get asked() {
    return this.#asked?.board === this.sandbox.board ? this.#asked : undefined;
  }

  get whyNot() {
    if (!this.sandbox.settled) return 'Your latest change is still on its way.';
    if (this.sandbox.studied.may_be_solved) return undefined;
    return 'This position is too large to prove. Lower the shot clock to 2 or 1.';
  }

  get rows(): Row[] {
    const { choices = [], right = 0 } = this.asked?.solved ?? {};
    return choices.map((choice, index) => ({
      label: index < right ? 'Best' : `Number ${index + 1}`,
      isRight: index < right,
      choice,
      figure: figureOf(choice.value, true),
    }));
  }

  get drawing() {
    const { board, stage, game } = this.sandbox;
    const [best, looked] = [this.rows[0], this.rows[this.looking]];
    return best && looked && drawRows([best], looked, sideOf(board.start.ball), stage.board, game);
  }

  async solve() {
    const { board, link } = this.sandbox.studied;
    const asked = (this.#asked = { board });
    this.looking = 0;
    const result = await answer(
      server.POST('/api/board/solve', { params: { query: { link } } }),
    ).then(
      (solved) => ({ solved }),
      (error: unknown) => ({ refusal: messageOf(error) }),
    );
    if (this.#asked === asked) this.#asked = { board, ...result };
  }

  close() {
    this.#asked = undefined;
  }
}
