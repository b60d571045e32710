/** The solver's answer for the free board. It holds only until the board is changed. */
import { answer, messageOf, server } from '../../api/client';
import { sideOf, type Api } from '../../api/types';
import { drawRows, figureOf, rowWords, type Row } from '../../puzzles/rows';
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
    return this.sandbox.settled ? undefined : 'Your latest change is still on its way.';
  }

  get isLastSecond() {
    return this.sandbox.stage.board.shot_clock === 1;
  }

  get rows(): Row[] {
    const { choices = [], right = 0 } = this.asked?.solved ?? {};
    return choices.map((choice, index) => ({
      label: index < right ? 'Best' : 'Worse',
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

  get announcement() {
    const looked = this.rows[this.looking];
    return looked && rowWords(looked);
  }

  get keys() {
    const look = (step: number) => () => {
      const { length } = this.rows;
      if (length) this.looking = (this.looking + step + length) % length;
    };
    return { escape: () => this.close(), arrowdown: look(1), arrowup: look(-1) };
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

  /** Undo gives the seconds back. */
  async solveLastSecond() {
    this.sandbox.change((board) => (board.start.shot_clock = 1));
    await this.sandbox.sent;
    if (this.sandbox.settled) await this.solve();
  }

  close() {
    this.#asked = undefined;
  }
}
