import { Chooser } from '../../choices/chooser.svelte';
import type { Overlay } from '../../court/overlay';
import { place } from './edits';
import type { Lens } from './lens.svelte';
import type { Sandbox } from './sandbox.svelte';

interface Hand {
  /** Whose ratings are shown. */
  player?: string;
  /** Whether the next hex is for him. */
  lifted?: boolean;
  to?: string;
}

/** Moves any player to any hex: by dragging him, or by picking him and then the hex. */
export class Mover extends Chooser<Hand> {
  constructor(
    private readonly sandbox: Sandbox,
    private readonly lens: Lens,
  ) {
    const table = {
      game: sandbox.game,
      get board() {
        return { ...sandbox.stage.board, at: sandbox.board.start.at };
      },
      get side() {
        return sandbox.stage.board.offense ?? 'home';
      },
      preselect: false,
      commit() {},
    };
    super(table, {});
  }

  protected after(hand: Hand, hex: string): Hand | undefined {
    const player = this.playerAt(hex);
    if (player) return { player, lifted: !(hand.lifted && player === hand.player) };
    return hand.lifted && this.#isOpen(hex) ? { player: hand.player, to: hex } : undefined;
  }

  #isOpen(hex: string) {
    return !this.sandbox.studied.study.closed.includes(hex);
  }

  override pick(hex: string) {
    const next = this.after(this.selection, hex);
    if (next?.to) this.drop(next.to);
    else if (next) this.select(next);
  }

  override lift(player: string) {
    const hand = this.selection;
    if (!hand.lifted || hand.player !== player) this.select({ player, lifted: true });
  }

  override drop(hex: string) {
    const { player } = this.selection;
    this.select({ player });
    if (player && this.#isOpen(hex) && hex !== this.hexOf(player))
      this.sandbox.change((board) => place(board, player, hex));
  }

  override get keys() {
    const { lens, sandbox } = this;
    return {
      d: () => lens.look('dribble'),
      p: () => lens.look('pass'),
      s: () => lens.look('shot'),
      q: () => lens.turn(-1),
      e: () => lens.turn(1),
      u: () => sandbox.undo(),
    };
  }

  override get announcement() {
    return this.cursor ? super.announcement : '';
  }

  get confirm() {
    return undefined;
  }

  get subject() {
    const { player = '' } = this.selection;
    return { player: this.hexOf(player) ? player : this.sandbox.board.start.ball, ratings: [] };
  }

  load() {}

  protected draw({ to }: Hand): Overlay {
    const { at, ball } = this.sandbox.board.start;
    const { player = '', lifted } = this.selection;
    const { overlay } = this.lens;
    return {
      ...overlay,
      placed: { at, ball },
      ringed: lifted ? [player] : overlay.ringed,
      ghosts: to ? [{ player, hex: to, faint: true }] : [],
      // The camera stays with whoever is being moved.
      focus: at[player] ? [at[player]] : overlay.focus,
    };
  }
}
