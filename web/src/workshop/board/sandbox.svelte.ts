/** A free board as it is edited. Each change shows at once, and the server then studies it. */
import { answer, messageOf, Refusal, RETRY_MS, server } from '../../api/client';
import type { Api, GameInfo } from '../../api/types';
import { Stage } from '../../stage/stage.svelte';
import { go } from '../../ui/router.svelte';
import { tell } from '../../ui/toast.svelte';

type FreeBoard = Api['FreeBoard'];
type Studied = Api['StudiedBoard'];
type HistoryState = { unstudied: FreeBoard } | null;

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
  /** Why the server has not answered the latest change. */
  failure = $state('');
  #sending = Promise.resolve();
  #isClosed = false;

  constructor(studied: Studied) {
    this.board = $state.raw(studied.board);
    this.studied = $state.raw(studied);
    this.game = $state(studied.game);
    this.stage = new Stage(studied.game.first_board);
    const waiting = (history.state as HistoryState)?.unstudied;
    this.#show(studied);
    if (waiting) this.replace(waiting);
  }

  get settled() {
    return this.board === this.studied.board;
  }

  /** Resolves once the server has answered the changes so far, or has failed to. */
  get sent() {
    return this.#sending;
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

  /** It stops trying the server. A change that is still waiting stays in the page's history. */
  close() {
    this.#isClosed = true;
  }

  #study(board: FreeBoard) {
    this.board = board;
    // Only the server can make a link. Until it has, a reload or Back finds the change here.
    history.replaceState({ unstudied: board } satisfies HistoryState, '');
    this.#send(board);
  }

  #send(board: FreeBoard) {
    const isWanted = () => board === this.board && !this.#isClosed;
    this.#sending = this.#sending.then(async () => {
      if (!isWanted()) return;
      try {
        const studied = (await answer(server.POST('/api/board', { body: board }))) as Studied;
        if (isWanted()) this.#show(studied);
      } catch (error) {
        if (!isWanted()) return;
        if (error instanceof Refusal && error.mayPass) {
          if (!this.failure) tell(error.message); // on a phone, the fields cover the panel
          this.failure = error.message;
          return void setTimeout(() => this.#send(board), RETRY_MS);
        }
        tell(
          error instanceof Refusal && error.field
            ? `That change was taken back: ${error.field.cause}.`
            : messageOf(error),
        );
        this.past = this.past.slice(0, -1);
        this.#show(this.studied);
      }
    });
  }

  #show(studied: Studied) {
    this.failure = '';
    this.studied = studied;
    this.board = studied.board;
    Object.assign(this.game, studied.game);
    this.stage.cut(studied.game.first_board, [], []);
    if (location.pathname === '/board') go(`/board#${studied.link}`, { replace: true });
  }
}
