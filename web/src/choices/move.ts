import type { Api, Plan, Routes } from '../api/types';
import { marked, pathTo, type Overlay } from '../court/overlay';
import { Chooser, HOLD, type Confirm, type Table } from './chooser.svelte';

export const moveConfirm = (player: string, hex: string): Confirm => ({
  label: `{${player}} to ${hex}`,
  plan: { lines: [`move ${player} ${hex}`] },
});

/** Who may move, where the chosen one can go, and his way there. */
export function drawMove(
  chooser: Chooser,
  moves: Record<string, Routes>,
  mover?: string,
  end?: string,
): Overlay {
  const pickable = Object.keys(moves);
  const routes = moves[mover ?? ''];
  if (!mover || !routes) return { pickable, focus: pickable.map((p) => chooser.hexOf(p)) };
  return {
    pickable,
    marks: marked(routes.ends, 'reach'),
    ringed: [mover],
    ghosts: end ? [{ player: mover, hex: end, faint: end === chooser.hovered }] : [],
    route: end ? { side: chooser.table.side, hexes: pathTo(routes, end) } : undefined,
    legend: [
      ['reach', 'He can move here'],
      ['arc', 'Three-point line'],
    ],
    focus: [end ?? chooser.hexOf(mover), chooser.hexOf(mover)],
  };
}

interface Move {
  mover?: string;
  end?: string;
  hold?: boolean;
}

export class MoveChooser extends Chooser<Move> {
  readonly kind = 'move';

  constructor(
    table: Table,
    readonly prompt: Api['MovePrompt'],
  ) {
    const [mover, second] = Object.keys(prompt.moves);
    super(table, { mover: second ? undefined : mover });
    if (table.preselect) this.load({ lines: [prompt.suggested] });
  }

  hold() {
    if (this.prompt.can_hold) this.table.commit(HOLD.plan);
  }

  override get keys() {
    return { h: () => this.hold() };
  }

  protected after({ mover }: Move, hex: string) {
    const player = this.playerAt(hex) ?? '';
    if (player in this.prompt.moves) return { mover: player };
    return this.prompt.moves[mover ?? '']?.ends.includes(hex) ? { mover, end: hex } : undefined;
  }

  protected override get playsAtOnce() {
    return true;
  }

  get confirm() {
    const { mover, end, hold } = this.selection;
    return mover && end ? moveConfirm(mover, end) : hold ? HOLD : undefined;
  }

  get subject() {
    return {
      player: this.shown.mover ?? Object.keys(this.prompt.moves)[0] ?? '',
      ratings: ['speed'],
    };
  }

  load({ lines: [line = ''] }: Plan) {
    const [kind, mover, end] = line.split(' ');
    this.cancel();
    this.select(kind === 'move' ? { mover, end } : { ...this.selection, hold: true });
  }

  protected draw({ mover, end }: Move) {
    return drawMove(this, this.prompt.moves, mover, end);
  }
}
