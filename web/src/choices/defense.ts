import type { Api, Plan } from '../api/types';
import { marked, pathTo, type Overlay } from '../court/overlay';
import { percent, titled } from '../ui/words';
import { Chooser, HOLD, nearest, type Table } from './chooser.svelte';
import { moveConfirm } from './move';

export type AnswerKind = 'guard' | 'react' | 'hold';

export interface Answer {
  kind: AnswerKind;
  defender: string;
  hex?: string;
  /** The coach chose the Reaction's card, so a hex that allows both means the Reaction. */
  insists?: boolean;
}

export class DefenseChooser extends Chooser<Answer> {
  readonly kind = 'defense';

  constructor(
    table: Table,
    readonly prompt: Api['DefensePrompt'],
  ) {
    const [first = ''] = Object.keys(prompt.defenders);
    super(table, { kind: 'guard', defender: prompt.suggested.split(' ')[1] ?? first });
    if (table.preselect) this.load({ lines: [prompt.suggested] });
  }

  #hexes(kind: AnswerKind, defender: string) {
    const offer = this.prompt.defenders[defender];
    return (kind === 'react' ? offer?.reaction?.hexes : offer?.guard_hexes) ?? [];
  }

  /** The defender who can give this answer, the one in hand if he can. */
  able(kind: AnswerKind, first = this.shown.defender) {
    return [first, ...Object.keys(this.prompt.defenders)].find((d) => this.#hexes(kind, d).length);
  }

  /** The Reaction of the defender in hand, or else of one who has any. */
  get reaction() {
    return this.prompt.defenders[this.able('react') ?? '']?.reaction ?? undefined;
  }

  guards({ kind, defender, hex }: Answer) {
    return kind === 'guard' && !!hex && this.#hexes(kind, defender).includes(hex);
  }

  /** What follows if the defender in hand makes a plain Move. */
  get moveForecast() {
    const { kind, defender, hex } = this.shown;
    const guarding = kind === 'guard' && hex ? this.guards(this.shown) : !!this.able('guard');
    const elsewhere = this.prompt.defenders[defender]?.elsewhere ?? this.prompt.hold;
    return { guarding, forecast: guarding ? this.prompt.guard : elsewhere };
  }

  choose(kind: AnswerKind) {
    const { defender: current, hex } = this.selection;
    if (kind === 'hold') return this.select({ kind, defender: current });
    const defender = this.able(kind, current);
    if (!defender) return kind === 'guard' ? this.select({ kind, defender: current }) : undefined;
    const from = (defender === current && hex) || this.hexOf(defender);
    this.select({
      kind,
      defender,
      hex: nearest(this.#hexes(kind, defender), from),
      insists: kind === 'react',
    });
  }

  override get keys() {
    return {
      g: () => this.choose('guard'),
      [this.prompt.card.charAt(0)]: () => this.choose('react'),
      h: () => this.choose('hold'),
    };
  }

  protected after({ kind: chosen, defender, insists }: Answer, hex: string): Answer | undefined {
    const player = this.playerAt(hex) ?? '';
    if (player in this.prompt.defenders) {
      const kind = insists && this.#hexes('react', player).length ? 'react' : 'guard';
      return { kind, defender: player, hex: nearest(this.#hexes(kind, player), hex), insists };
    }
    const reacts = this.#hexes('react', defender).includes(hex);
    const red = this.#hexes('guard', defender).includes(hex);
    if (reacts && chosen === 'react' && (insists || !red))
      return { kind: 'react', defender, hex, insists };
    if (!this.prompt.defenders[defender]?.routes.ends.includes(hex)) return;
    return { kind: 'guard', defender, hex };
  }

  override lift(defender: string) {
    const { insists } = this.selection;
    this.select({ kind: insists ? 'react' : 'guard', defender, insists });
  }

  /** A Guard is a plain Move, whose odds were on show during the drag. */
  override drop(hex: string, mouse = false) {
    const answer = this.playerAt(hex) ? undefined : this.after(this.selection, hex);
    if (!answer) return;
    const plain = !this.selection.insists;
    this.select(answer);
    if (mouse && plain) this.submit();
  }

  get confirm() {
    const { kind, defender, hex } = this.selection;
    if (kind === 'hold') return HOLD;
    if (!hex) return;
    const { card } = this.prompt;
    if (kind === 'react') {
      return {
        label: `${titled(card)} from ${hex}`,
        plan: { lines: [`${card} ${defender} ${hex}`] },
      };
    }
    const move = moveConfirm(defender, hex);
    return this.guards(this.selection) ? { ...move, label: `Guard from ${hex}` } : move;
  }

  get subject() {
    const { kind, defender } = this.shown;
    const ratings = kind === 'react' ? [this.prompt.card, 'defensive_bbiq'] : ['speed'];
    return { player: defender, ratings };
  }

  load({ lines: [line = ''] }: Plan) {
    const [kind, defender = this.selection.defender, hex] = line.split(' ');
    this.select({
      kind: kind === 'hold' ? kind : kind === 'move' ? 'guard' : 'react',
      defender,
      hex,
    });
  }

  protected draw(answer: Answer): Overlay {
    const { kind, defender, hex } = answer;
    const { defenders, lane, card, target_facing } = this.prompt;
    const { skill } = this.table.board;
    const offer = defenders[defender];
    const [here, handler] = [this.hexOf(defender), this.hexOf(skill?.player)];
    const marks = {
      ...marked(offer?.routes.ends ?? [], 'dot'),
      ...marked(lane, 'lane'),
      ...marked(this.#hexes('guard', defender), 'guard'),
    };
    for (const spot of this.#hexes('react', defender)) {
      marks[spot] = { kind: marks[spot]?.kind ?? 'dot', diamond: true };
    }
    const moves = hex && hex !== here;
    const text =
      kind === 'react' ? `${card} · BBIQ ${percent(offer?.reaction?.bbiq ?? 0)}` : 'Guards';
    return {
      marks,
      pickable: Object.keys(defenders),
      ringed: [defender],
      guards: Object.keys(defenders).filter(
        (d) => defenders[d]?.guards && !(moves && d === defender),
      ),
      ghosts: moves ? [{ player: defender, hex, faint: answer !== this.selection }] : [],
      route:
        offer && moves ? { side: this.table.side, hexes: pathTo(offer.routes, hex) } : undefined,
      gazes: target_facing ? [{ hex: this.hexOf(skill?.target), facing: target_facing }] : [],
      tags: hex && (kind === 'react' || this.guards(answer)) ? [{ hex, text }] : [],
      reboundLanes: card === 'block',
      legend: [
        ['guard', 'Guards from here'],
        ['diamond', `Can ${titled(card)} from here`],
        ['dot', 'Move only'],
        ...(lane.length ? [['lane', 'Pass lane'] as const] : []),
        ['vision', 'Field of Vision'],
      ],
      focus: [hex ?? handler, handler, here],
    };
  }
}
