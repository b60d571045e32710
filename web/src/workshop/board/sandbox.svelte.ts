/** A free board as it is edited. Each change shows at once, and the server then studies it. */
import { answer, messageOf, server } from '../../api/client';
import type { Api, GameInfo } from '../../api/types';
import { Stage } from '../../stage/stage.svelte';
import { go } from '../../ui/router.svelte';
import { tell } from '../../ui/toast.svelte';

type FreeBoard = Api['FreeBoard'];
type Studied = Api['StudiedBoard'];

// The cast gives back the pairs, such as a score, that openapi-fetch widens to lists.
export const openBoard = (link: string) =>
  answer(server.GET('/api/board', { params: { query: { link } } })) as Promise<Studied>;

export class Sandbox {
  board: FreeBoard;
  /** The server's latest answer, which is for the latest board that it has accepted. */
  studied: Studied;
  readonly game: GameInfo;
  readonly stage: Stage;
  past = $state.raw<FreeBoard[]>([]);
  #sending = Promise.resolve();

  constructor(studied: Studied) {
    this.board = $state.raw(studied.board);
    this.studied = $state.raw(studied);
    this.game = $state(studied.game);
    this.stage = new Stage(studied.game.first_board);
    this.#show(studied);
  }

  get settled() {
    return this.board === this.studied.board;
  }

  change(edit: (board: FreeBoard) => void) {
    const board = structuredClone(this.board);
    edit(board);
    this.replace(board);
  }

  replace(board: FreeBoard) {
    this.past = [...this.past, this.board];
    this.#study(board);
  }

  undo() {
    const board = this.past.at(-1);
    this.past = this.past.slice(0, -1);
    if (board) this.#study(board);
  }

  /** The link to the board as it stands, once the server has caught up. */
  async link() {
    await this.#sending;
    return this.studied.link;
  }

  #study(board: FreeBoard) {
    this.board = board;
    this.#sending = this.#sending.then(async () => {
      if (board !== this.board) return;
      try {
        const studied = (await answer(server.POST('/api/board', { body: board }))) as Studied;
        if (board === this.board) this.#show(studied);
      } catch (error) {
        if (board !== this.board) return;
        tell(messageOf(error));
        this.board = this.studied.board;
        this.past = this.past.slice(0, -1);
      }
    });
  }

  #show(studied: Studied) {
    this.studied = studied;
    this.board = studied.board;
    Object.assign(this.game, studied.game);
    this.stage.cut(studied.game.first_board, [], []);
    if (location.pathname === '/board') go(`/board#${studied.link}`, { replace: true });
  }
}
