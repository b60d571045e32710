/** Choices between a few lines, with nothing to pick on the court. */
import type { Api, Plan } from '../api/types';
import type { Overlay } from '../court/overlay';
import { percent } from '../ui/words';
import { Chooser, type Table } from './chooser.svelte';

abstract class LineChooser extends Chooser<string> {
  protected after() {
    return undefined;
  }

  load({ lines: [line = ''] }: Plan) {
    this.select(line);
  }
}

export class GrabChooser extends LineChooser {
  readonly kind = 'grab';

  constructor(
    table: Table,
    readonly prompt: Api['GrabPrompt'],
  ) {
    super(table, prompt.offers[0]?.line ?? prompt.leave);
  }

  get offer() {
    return this.prompt.offers.find(({ line }) => line === this.selection) ?? this.prompt.offers[0];
  }

  leave() {
    this.table.commit({ lines: [this.prompt.leave] });
  }

  override get keys() {
    const { offers } = this.prompt;
    const ratings = offers.map(({ line, rating }) => [
      offers.length > 1 ? rating.charAt(0) : 'g',
      () => this.select(line),
    ]);
    return { ...Object.fromEntries(ratings), l: () => this.leave() };
  }

  get confirm() {
    const label = this.selection === this.prompt.leave ? 'Leave it' : 'Grab';
    return { label, plan: { lines: [this.selection] } };
  }

  get subject() {
    return { player: this.prompt.player, ratings: [this.offer?.rating ?? ''] };
  }

  protected draw(): Overlay {
    const grabbers = this.offer?.grabbers ?? [];
    return {
      ringed: grabbers.map(({ player }) => player),
      tags: (this.table.hidesOdds ? [] : grabbers).map(({ player, together }) => ({
        hex: this.hexOf(player),
        text: percent(together),
      })),
      legend: [
        ['path', 'Ball’s path'],
        ['ring', 'Can grab now'],
      ],
      focus: [this.hexOf(this.prompt.player), ...(this.table.board.flight?.path ?? [])],
    };
  }
}

export class BreakChooser extends LineChooser {
  readonly kind = 'break';

  constructor(
    table: Table,
    readonly prompt: Api['BreakPrompt'],
  ) {
    super(table, table.preselect ? prompt.suggested : '');
  }

  override get keys() {
    return { f: () => this.select('break'), s: () => this.select('halfcourt') };
  }

  get confirm() {
    const label = this.selection === 'break' ? 'Run the break' : 'Set up';
    return this.selection ? { label, plan: { lines: [this.selection] } } : undefined;
  }

  get subject() {
    return { player: this.table.board.holder ?? '', ratings: ['speed'] };
  }

  protected draw(): Overlay {
    const { route, back } = this.prompt;
    return {
      route: { side: this.table.side, hexes: route },
      ringed: back,
      wholeCourt: true,
      tags: back.map((player) => ({ hex: this.hexOf(player), text: 'Back' })),
      legend: [
        ['ring', 'A defender who is back'],
        ['arc', 'Three-point line'],
      ],
      focus: [this.hexOf(this.table.board.holder), ...back.map((player) => this.hexOf(player))],
    };
  }
}
