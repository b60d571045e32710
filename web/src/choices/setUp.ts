import type { Api, Plan } from '../api/types';
import { marked, type Overlay } from '../court/overlay';
import { Chooser, type Table } from './chooser.svelte';

export type Formation = Api['FormationOffer'];

interface Placing {
  formation?: string;
  at: Record<string, string>;
  ball: string | null;
  /** The player whom the next hex is for. */
  lifted?: string;
}

const placing = ({ name, at, ball }: Formation): Placing => ({ formation: name, at, ball });

/** Each coach's latest set-up at each end, for as long as the page lives. */
const lastTime = new Map<string, Formation>();

export class SetUpChooser extends Chooser<Placing> {
  readonly kind = 'set_up';
  readonly formations: Formation[];
  readonly #memory: string;

  constructor(
    table: Table,
    readonly prompt: Api['SetUpPrompt'],
  ) {
    const first = prompt.formations.find((formation) => formation.name === prompt.suggested);
    super(table, first ? placing(first) : { at: {}, ball: null });
    this.#memory = `${table.game.id} ${table.side} ${prompt.attacking}`;
    const last = lastTime.get(this.#memory);
    const fits =
      last && prompt.players.every((p) => this.#spots(p, last).includes(last.at[p] ?? ''));
    this.formations = fits ? [...prompt.formations, last] : prompt.formations;
  }

  #spots(player: string, { ball }: Pick<Placing, 'ball'>) {
    return player === ball ? this.prompt.ball_spots : this.prompt.spots;
  }

  choose(formation: Formation) {
    this.select(placing(formation));
  }

  /** He takes the Ball Handler's hex too, unless the ball may start on his own. */
  giveBall(player: string) {
    const { at, ball } = this.selection;
    const [his, theirs] = [at[player], at[ball ?? '']];
    if (!ball || !his || !theirs) return;
    const swapped = this.prompt.ball_spots.includes(his) ? {} : { [player]: theirs, [ball]: his };
    this.select({ at: { ...at, ...swapped }, ball: player });
  }

  override get keys() {
    const index = this.formations.findIndex(({ name }) => name === this.selection.formation);
    const next = this.formations[(index + 1) % this.formations.length];
    return {
      f: () => next && this.choose(next),
      b: () => this.giveBall(this.selection.lifted ?? ''),
    };
  }

  override hexOf(player?: string | null) {
    return this.selection.at[player ?? ''] ?? super.hexOf(player);
  }

  override playerAt(hex: string) {
    return this.prompt.players.find((player) => this.selection.at[player] === hex);
  }

  protected after(selection: Placing, hex: string): Placing | undefined {
    const { at, ball, lifted } = selection;
    const player = this.playerAt(hex);
    if (player) return { ...selection, lifted: player };
    if (!lifted || !this.#spots(lifted, selection).includes(hex)) return;
    return { at: { ...at, [lifted]: hex }, ball, lifted };
  }

  override lift(player: string) {
    if (this.selection.lifted !== player) this.select({ ...this.selection, lifted: player });
  }

  override drop(hex: string) {
    const next = this.playerAt(hex) ? undefined : this.after(this.selection, hex);
    this.select({ ...(next ?? this.selection), lifted: undefined });
  }

  get confirm() {
    const { at, ball, formation } = this.selection;
    const order = this.prompt.players.toSorted((a, b) => Number(b === ball) - Number(a === ball));
    const label = this.formations.find(({ name }) => name === formation)?.label;
    return {
      label: label ? `Set up: ${label}` : 'Set up',
      plan: { lines: order.map((p) => `place ${p} ${at[p]}`) },
    };
  }

  override submit() {
    const { at, ball } = this.selection;
    const description = 'Everybody on the hex where he started before.';
    lastTime.set(this.#memory, { name: 'again', label: 'As last time', description, at, ball });
    super.submit();
  }

  get subject() {
    const { lifted, ball } = this.shown;
    return { player: lifted ?? ball ?? this.prompt.players[0] ?? '', ratings: [] };
  }

  load({ lines }: Plan) {
    const places = lines.map((line) => line.split(' ').slice(1) as [string, string]);
    const ball = this.prompt.ball_spots.length ? (places[0]?.[0] ?? null) : null;
    this.select({ at: { ...this.selection.at, ...Object.fromEntries(places) }, ball });
  }

  protected draw(shown: Placing): Overlay {
    const { at, ball, lifted } = this.selection;
    const hex = shown.at[lifted ?? ''];
    const holder = this.hexOf(lifted ?? ball ?? this.table.board.holder);
    return {
      placed: { at, ball },
      pickable: this.prompt.players,
      ringed: lifted ? [lifted] : [],
      marks: lifted ? marked(this.#spots(lifted, shown), 'spot') : {},
      ghosts: lifted && hex && hex !== at[lifted] ? [{ player: lifted, hex, faint: true }] : [],
      legend: lifted ? [['spot', 'He may start here']] : [['arc', 'Three-point line']],
      focus: [holder, ...Object.values(at)],
    };
  }
}
