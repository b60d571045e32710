import type { Api, Plan } from '../api/types';
import { FACINGS } from '../court/geometry';
import { marked, pathTo, type Overlay } from '../court/overlay';
import { percent } from '../ui/words';
import { Chooser, HOLD, type Table } from './chooser.svelte';
import { drawMove, moveConfirm } from './move';

export type Skill = Api['SkillOffer']['skill'];

export interface Attack {
  skill?: Skill;
  /** Where the Skill is played from, after any Half-Move. */
  from?: string;
  target?: string;
  facing?: string;
  /** Where a Move or a Dribble is to end. A Dribble without it is asked after the roll. */
  end?: string;
  mover?: string;
  /** The Ball Handler is being dragged, so a teammate means a Pass. */
  carried?: boolean;
}

export interface SkillView {
  offer: Api['SkillOffer'];
  facing: string;
  /** Those that he can turn to without changing the rest of the choice. */
  facings: string[];
  preview: Api['SkillPreview'];
  /** The chance that it works against the defense's best answer. */
  chance: number;
}

const RATING_KEYS: Record<string, string> = {
  Hand: 'hand',
  Pass: 'pass',
  Finish: 'finish',
  Shoot: 'shoot',
};

export class OffenseChooser extends Chooser<Attack> {
  readonly kind = 'offense';
  readonly here: string;

  constructor(
    table: Table,
    readonly prompt: Api['OffensePrompt'],
  ) {
    super(table, {});
    this.here = this.hexOf(prompt.handler);
    if (prompt.last_second && table.preselect) this.choose('shot');
  }

  offers(skill: Skill) {
    return this.prompt.offers.filter((offer) => offer.skill === skill);
  }

  get targets() {
    return [...new Set(this.offers('pass').flatMap((offer) => offer.target ?? []))].sort();
  }

  /** A hint may take another way to its hex than the proposed one. */
  #drive({ from = this.here, end = '' }: Attack) {
    const drive = this.prompt.drives[end];
    return drive?.path[0] === from ? drive : undefined;
  }

  view(attack: Attack): SkillView | undefined {
    const { skill, from = this.here, target, facing } = attack;
    const offer = skill && this.offers(skill).find((o) => o.at === from && o.target == target);
    if (!offer) return;
    const facings = this.#drive(attack)?.facings ?? Object.keys(offer.facings);
    const faced = facing && facings.includes(facing) ? facing : facings[0];
    const preview = this.prompt.previews[offer.facings[faced ?? ''] ?? -1];
    if (!faced || !preview) return;
    return {
      offer,
      facing: faced,
      facings,
      preview,
      chance: preview.answers[preview.best]?.success ?? 0,
    };
  }

  /** A Skill as its card first offers it: from where he stands, or else from the best hex. */
  opening(skill: Skill): Attack | undefined {
    if (skill === 'dribble') return { skill, from: this.table.hidesOdds ? this.here : undefined };
    if (skill === 'pass') {
      const [target, second] = this.targets;
      return target ? { skill, target: second ? undefined : target } : undefined;
    }
    const worth = (from: string) =>
      from === this.here ? Infinity : (this.view({ skill, from })?.preview.worth ?? 0);
    const [from] = this.offers(skill)
      .map((offer) => offer.at)
      .sort((a, b) => worth(b) - worth(a));
    return from ? { skill, from } : undefined;
  }

  choose(skill: Skill) {
    const attack = this.opening(skill);
    if (attack) this.select(attack);
  }

  /** Turns clockwise for 1, and the other way for −1. */
  turn(way: number) {
    const view = this.view(this.selection);
    if (!view) return;
    const around = FACINGS.filter((facing) => view.facings.includes(facing));
    const facing = around.at((around.indexOf(view.facing) + way) % around.length);
    this.select({ ...this.selection, facing });
  }

  hold() {
    if (this.prompt.can_hold) this.table.commit(HOLD.plan);
  }

  override get keys() {
    return {
      d: () => this.choose('dribble'),
      p: () => this.choose('pass'),
      s: () => this.choose('shot'),
      h: () => this.hold(),
      q: () => this.turn(-1),
      e: () => this.turn(1),
    };
  }

  /** What a hex means before any Skill is chosen. */
  get #likely(): Skill {
    return this.table.hidesOdds && this.prompt.last_second ? 'shot' : 'dribble';
  }

  protected after(attack: Attack, hex: string): Attack | undefined {
    const { skill, mover, target, carried } = attack;
    const player = this.playerAt(hex) ?? '';
    if ((skill === 'pass' || carried) && this.targets.includes(player))
      return { skill: 'pass', from: attack.from, target: player };
    if (player in this.prompt.moves) return { mover: player };
    if (hex === this.hoop) return skill === 'shot' ? attack : this.opening('shot');
    if (mover && hex !== this.here) {
      return this.prompt.moves[mover]?.ends.includes(hex) ? { mover, end: hex } : undefined;
    }
    const played = skill ?? this.#likely;
    if (this.offers(played).some(({ at }) => at === hex))
      return { skill: played, from: hex, target };
    const drive = played === 'dribble' ? this.prompt.drives[hex] : undefined;
    return drive && { skill: played, from: drive.path[0], end: hex };
  }

  protected override confirmsAt(hex: string) {
    return super.confirmsAt(hex) || hex === this.hexOf(this.selection.target);
  }

  override get draggable() {
    return [this.prompt.handler, ...Object.keys(this.prompt.moves)];
  }

  override lift(player: string) {
    this.select(player === this.prompt.handler ? { carried: true } : { mover: player });
  }

  protected override get playsAtOnce() {
    return !!this.selection.mover;
  }

  get confirm() {
    const { skill, mover, end, target } = this.selection;
    if (mover) return end ? moveConfirm(mover, end) : undefined;
    const view = this.view(this.selection);
    if (!view) return;
    const { at } = view.offer;
    const lines = [[skill, target, view.facing].filter(Boolean).join(' ')];
    if (at !== this.here) lines.unshift(`step ${at}`);
    if (skill === 'shot') return { label: `Shoot for ${view.preview.points}`, plan: { lines } };
    if (skill === 'pass') return { label: `Pass to {${target}}`, plan: { lines } };
    if (!end) return { label: `Dribble from ${at}`, plan: { lines } };
    return {
      label: `Drive to ${end}`,
      plan: { lines, then: `move ${this.prompt.handler} ${end}` },
    };
  }

  get subject() {
    const { mover } = this.shown;
    const rating = RATING_KEYS[this.view(this.shown)?.preview.modifiers[0]?.name ?? ''];
    return { player: mover ?? this.prompt.handler, ratings: [rating ?? 'speed'] };
  }

  load({ lines, then }: Plan) {
    const from = lines.find((line) => line.startsWith('step '))?.slice(5) ?? this.here;
    const [kind, first = '', second] = lines.at(-1)?.split(' ') ?? [];
    if (kind === 'move') return this.select({ mover: first, end: second });
    if (kind === 'pass') return this.select({ skill: kind, from, target: first, facing: second });
    if (kind === 'shot') return this.select({ skill: kind, from, facing: first });
    if (kind !== 'dribble') return this.cancel();
    this.select({ skill: kind, from, facing: first, end: then?.split(' ')[2] });
  }

  protected draw(attack: Attack): Overlay {
    const { handler, moves, drives } = this.prompt;
    const { skill, mover, end } = attack;
    const pickable = Object.keys(moves);
    if (mover) return drawMove(this, moves, mover, end);
    if (!skill) {
      return {
        marks: marked([...this.prompt.half_move.ends, ...Object.keys(drives)], 'dot'),
        ringed: [handler],
        pickable,
        legend: [
          ['dot', this.table.hidesOdds ? 'He can Half-Move here' : 'He can Dribble here'],
          ['ring', 'Ball Handler'],
          ['arc', 'Three-point line'],
        ],
        focus: [this.here, this.hoop],
      };
    }
    const from = attack.from ?? this.here;
    const view = this.view(attack);
    const last = end ?? from;
    const drive = this.#drive(attack)?.path.slice(1) ?? [];
    const aim = skill === 'dribble' ? last : attack.target ? this.hexOf(attack.target) : this.hoop;
    return {
      ringed: [handler],
      pickable: skill === 'pass' ? this.targets : pickable,
      ghosts:
        last === this.here
          ? []
          : [{ player: handler, hex: last, faint: attack !== this.selection }],
      route: { side: this.table.side, hexes: [...pathTo(this.prompt.half_move, from), ...drive] },
      gazes: view && [{ hex: from, facing: view.facing, field: true }],
      guards: view?.preview.defenders.filter((note) => note.guards).map((note) => note.player),
      arrow:
        view && skill !== 'dribble'
          ? { kind: skill, side: this.table.side, from, to: aim }
          : undefined,
      reboundLanes: skill === 'shot',
      focus:
        skill === 'pass' && !view
          ? [from, ...this.targets.map((p) => this.hexOf(p))]
          : [last, aim, this.here],
      ...this.#reach(attack, skill, view),
    };
  }

  #reach(attack: Attack, skill: Skill, view?: SkillView): Overlay {
    const { half_move, drives } = this.prompt;
    const vision: Overlay['legend'] = [
      ['vision', 'Field of Vision'],
      ['shield', 'Guards him now'],
    ];
    if (this.table.hidesOdds) {
      const steps = half_move.ends.filter((from) => skill !== 'shot' || this.view({ skill, from }));
      return {
        marks: { ...marked(steps, 'reach'), ...marked(view?.offer.lane ?? [], 'lane') },
        legend: [['reach', 'Half-Move first'], ...vision],
      };
    }
    const tag = (hex: string, text: string) =>
      view ? [{ hex, text: `${percent(view.chance)} ${text}` }] : [];
    if (skill === 'dribble') {
      return {
        marks: { ...marked(Object.keys(drives), 'dot'), ...marked(half_move.ends, 'reach') },
        tags: attack.from ? tag(attack.end ?? attack.from, 'to get by') : [],
        legend: [
          ['reach', 'Half-Move, and choose after the roll'],
          ['dot', 'Drive here'],
          ...vision,
        ],
      };
    }
    const marks = marked(view?.offer.lane ?? [], 'lane');
    const crossed = pathTo(half_move, attack.from ?? this.here);
    for (const from of half_move.ends) {
      const chance = this.view({ skill, from, target: attack.target })?.chance;
      if (chance === undefined && skill === 'shot') continue;
      // Most steps do nothing for a Pass, and their figures would hide those that do.
      const same = skill === 'pass' && chance === view?.chance;
      const plain = chance === undefined || same || crossed.includes(from);
      marks[from] ??= { kind: 'reach', label: plain ? undefined : percent(chance) };
    }
    if (skill === 'shot') {
      return {
        marks,
        tags: tag(attack.from ?? this.here, `for ${view?.preview.points}`),
        legend: [
          ['reach', 'Half-Move, with the chance to score against the best answer'],
          ...vision,
        ],
      };
    }
    return {
      marks,
      tags: this.targets.map((target) => ({
        hex: this.hexOf(target),
        text: percent(this.view({ ...attack, target })?.chance ?? 0),
      })),
      legend: [
        ['reach', 'Half-Move first; % is the chance of a catch'],
        ['lane', 'Pass lane'],
        ...vision,
      ],
    };
  }
}
