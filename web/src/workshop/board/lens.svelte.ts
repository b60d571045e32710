/** Which Skill or which kind of ball the free board is showing, and how that is drawn. */
import { sideOf, type Api } from '../../api/types';
import { FACINGS } from '../../court/geometry';
import { marked, type Mark, type Overlay } from '../../court/overlay';
import type { Sandbox } from './sandbox.svelte';

export type Subject = Api['SkillStudy']['skill'] | Api['BallStudy']['ball'];

export class Lens {
  subject = $state<Subject>('dribble');
  target = $state<string | null>(null);
  /** The direction die, or 0 for all of its faces. */
  die = $state(0);
  #facing = $state('');

  constructor(private readonly sandbox: Sandbox) {}

  look(subject: Subject, target: string | null = null) {
    [this.subject, this.target, this.die, this.#facing] = [subject, target, 0, ''];
  }

  skills(subject = this.subject) {
    return this.sandbox.studied.study.skills.filter(({ skill }) => skill === subject);
  }

  /** The Skill in each of its facings. A Target who is gone gives way to another. */
  get facings() {
    const all = this.skills();
    const target = all.some((each) => each.target === this.target) ? this.target : all[0]?.target;
    return all.filter((each) => each.target === target);
  }

  get skill() {
    return this.facings.find(({ facing }) => facing === this.#facing) ?? this.facings[0];
  }

  get ball() {
    return this.sandbox.studied.study.balls.find(({ ball }) => ball === this.subject);
  }

  turn(way: 1 | -1) {
    const from = FACINGS.indexOf(this.skill?.facing ?? '');
    const around = [1, 2, 3, 4, 5].map((n) => FACINGS[(from + 6 + way * n) % 6]);
    this.#facing = around.find((f) => this.facings.some(({ facing }) => facing === f)) ?? '';
  }

  get overlay(): Overlay {
    return this.skill ? this.#drawSkill(this.skill) : this.ball ? this.#drawBall(this.ball) : {};
  }

  #drawSkill({ skill, target, facing, lane, guard_hexes, guards }: Api['SkillStudy']): Overlay {
    const { ball, at } = this.sandbox.studied.board.start;
    const [side, from] = [sideOf(ball), at[ball] ?? ''];
    const to = at[target ?? ''] ?? this.sandbox.game.markings.hoops[side] ?? '';
    return {
      marks: { ...marked(guard_hexes, 'guard'), ...marked(lane, 'lane') },
      guards,
      gazes: [{ hex: from, facing, field: true }],
      arrow: skill === 'dribble' ? undefined : { kind: skill, side, from, to },
      legend: [
        ['guard', 'Guards from here'],
        ['vision', 'Field of Vision'],
        skill === 'pass' ? ['lane', 'Pass lane'] : ['shield', 'Guarding'],
      ],
      focus: [from, to],
    };
  }

  /** Several paths are numbered by the direction die, and a single one by the distance die. */
  #drawBall({ origin, flights }: Api['BallStudy']): Overlay {
    const shown = flights.filter(({ die }) => !this.die || die === this.die);
    const single = shown.length === 1 ? shown[0] : undefined;
    const marks: Record<string, Mark> = {};
    for (const { die, path, stops } of shown) {
      for (const hex of path) {
        const faces = single ? stops.flatMap((stop, n) => (stop === hex ? n + 1 : [])) : [die];
        marks[hex] = { kind: 'path', label: faces.join(',') };
      }
    }
    return {
      marks,
      ringed: single?.grabbers,
      legend: single
        ? [
            ['path', 'Where each face of the distance die stops it'],
            ['ring', 'Gets a chance to grab'],
          ]
        : [['path', 'The path for each face of the direction die']],
      focus: [origin, ...Object.keys(marks)],
    };
  }
}
