/** Plays moments out on the stage: who runs, where the ball flies, and what gets its moment. */
import { sideOf, type Api, type GameInfo, type Moment } from '../api/types';
import { apart, bearing, between, beyond, center, HEIGHT, type Point } from '../court/geometry';
import type { Flash, Stage } from './stage.svelte';

/** The second of each pair is rolled together with the first. */
const ROLLED_TOGETHER: Record<string, string> = {
  challenged: 'skill_rolled',
  direction_rolled: 'distance_rolled',
};

const CLEARS_DICE = ['skill_declared', 'placed', 'held', 'break_chosen'];

const WHISTLES = {
  out_of_bounds: 'Out of bounds',
  dead_ball: 'Dead ball',
  shot_clock: 'Shot clock!',
};

/** Whether a moment begins a new play, so that the dice of the last one are put away. */
export const clearsDice = ({ event }: Moment) =>
  CLEARS_DICE.includes(event.type) ||
  (event.type === 'moved' && (event.reason === 'move' || event.reason === 'step'));

export class Director {
  constructor(
    private readonly stage: Stage,
    private readonly game: GameInfo,
  ) {}

  async play(moments: Moment[]) {
    let rolled: Moment | undefined;
    for (const [index, moment] of moments.entries()) {
      if (clearsDice(moment)) this.stage.dice = [];
      await this.#beforeDice(moment);
      const next = moments[index + 1];
      if (moment.dice.length && moment !== rolled) {
        rolled = next?.event.type === ROLLED_TOGETHER[moment.event.type] ? next : undefined;
        await this.#roll([...moment.dice, ...(rolled?.dice ?? [])]);
      }
      await this.#act(moment);
    }
  }

  get #hoop() {
    return this.game.markings.hoops[this.stage.board.offense ?? 'home'] ?? '';
  }

  #hexOf(player?: string | null) {
    return this.stage.board.at?.[player ?? ''] ?? this.#hoop;
  }

  async #beforeDice({ event }: Moment) {
    if (event.type === 'skill_rolled' && event.against === 'guarded') {
      this.stage.guards = event.defenders;
    } else if (event.type === 'tested' && event.test === 'catch') {
      await this.#throw(center(this.#hexOf(event.player)), 10);
    }
  }

  async #roll(dice: Moment['dice']) {
    const stage = this.stage;
    stage.dice = [...stage.dice, ...dice];
    stage.rolling = dice.length;
    stage.sound('dice');
    await stage.tween(420, () => {});
    stage.rolling = 0;
    await stage.pause(420 + 160 * dice.length);
  }

  async #act(moment: Moment) {
    const { stage } = this;
    const { event } = moment;
    switch (event.type) {
      case 'moved':
        await this.#run(event);
        return stage.show(moment);
      case 'placed':
        stage.focus = [event.at];
        return this.#showFor(moment, 80);
      case 'skill_declared': {
        const aim = event.skill === 'dribble' ? event.player : event.target;
        stage.focus = [this.#hexOf(event.player), this.#hexOf(aim)];
        return this.#showFor(moment, 220);
      }
      case 'reaction_declared':
        stage.tags = [{ hex: this.#hexOf(event.player), text: `${event.card}!` }];
        await this.#showFor(moment, 450);
        stage.tags = [];
        return;
      case 'skill_rolled':
        return event.skill === 'shot' ? this.#shoot(moment, event) : stage.show(moment);
      case 'scored':
        return this.#score(moment, event);
      case 'distance_rolled':
        stage.focus = [event.path[0] ?? event.origin, ...event.path];
        return this.#showFor(moment, 150);
      case 'ball_traveled':
        await this.#throw(center(event.to), 9, 170);
        stage.sound('bounce');
        return stage.show(moment);
      case 'ball_gained':
        return this.#gain(moment, event);
      case 'mistake_made':
        if (!event.foul) return this.#showFor(moment, 350);
        stage.sound('whistle');
        return this.#flash(moment, { title: 'And one!', side: stage.board.offense });
      case 'whistled':
        return this.#whistle(moment, event);
      case 'break_chosen':
        if (!event.fast) return stage.show(moment);
        return this.#flash(moment, { title: 'Fast Break!', side: event.team });
      case 'second_ended':
      case 'set_up_began':
        stage.guards = [];
        stage.ball = stage.focus = null;
        return stage.show(moment);
      case 'game_ended':
        stage.sound('buzzer');
        return this.#flash(
          moment,
          { title: 'Final', text: moment.call?.text, side: event.winner },
          1400,
        );
      default:
        return stage.show(moment);
    }
  }

  #showFor(moment: Moment, ms: number) {
    this.stage.show(moment);
    return this.stage.pause(ms);
  }

  async #flash(moment: Moment, flash: Flash, ms = 850) {
    this.stage.flash = flash;
    await this.#showFor(moment, ms);
    this.stage.flash = null;
  }

  async #run({ player, path, reason }: Api['Moved']) {
    const { stage } = this;
    const points = path.map((hex) => center(hex));
    stage.focus = path.toReversed();
    if (reason === 'dribble' || reason === 'step') stage.sound('bounce');
    await stage.tween(90 + 85 * (points.length - 1), (share) => {
      const eased = share * share * (3 - 2 * share) * (points.length - 1);
      const [from, to] = [points[Math.floor(eased)], points[Math.ceil(eased)]];
      if (from && to) stage.runner = { player, ...between(from, to, eased % 1) };
    });
    stage.runner = null;
  }

  /** Sends the ball from wherever it is. */
  async #throw(to: Point, height: number, ms?: number) {
    const { stage } = this;
    const from = stage.ball ?? center(stage.board.ball ?? this.#hexOf(stage.board.holder));
    await stage.tween(ms ?? 120 + 1.1 * apart(from, to), (share) => {
      stage.ball = { ...between(from, to, share), lift: 4 * height * share * (1 - share) };
    });
  }

  async #shoot(moment: Moment, event: Api['SkillRolled']) {
    const [from, hoop] = [center(this.#hexOf(event.player)), center(this.#hoop)];
    if (event.against === 'block' && event.grade === 'fail') {
      await this.#throw(between(from, hoop, 24 / apart(from, hoop)), 16, 220);
      this.stage.sound('slap');
      const [blocker = ''] = event.defenders;
      return this.#flash(moment, {
        title: 'Swatted!',
        text: `{${blocker}}`,
        side: sideOf(blocker),
      });
    }
    this.stage.focus = [this.#hoop, this.#hexOf(event.player)];
    await this.#throw(hoop, 22 + apart(from, hoop) / 6, 380 + apart(from, hoop));
    if (event.grade === 'sloppy' || event.grade === 'fail') this.stage.sound('rim');
    this.stage.show(moment);
  }

  async #score(moment: Moment, { player, points, how }: Api['Scored']) {
    if (how === 'lucky_bounce') await this.#throw(center(this.#hoop), 26, 420);
    const title =
      { lucky_bounce: 'Lucky Bounce!', free_throw: 'Free throw', shot: '' }[how] ||
      (points === 3 ? 'Three!' : 'Bucket!');
    this.stage.sound('swish');
    const flash = { title, text: `{${player}} +${points}`, side: sideOf(player), basket: true };
    return this.#flash(moment, flash, 1100);
  }

  async #gain(moment: Moment, { player, how }: Api['BallGained']) {
    const { stage } = this;
    stage.focus = [this.#hexOf(player)];
    await this.#throw(center(this.#hexOf(player)), 8);
    stage.ball = null;
    if (how !== 'steal') return this.#showFor(moment, how === 'pass' ? 0 : 350);
    stage.sound('slap');
    return this.#flash(moment, { title: 'Stolen!', text: `{${player}}`, side: sideOf(player) });
  }

  async #whistle(moment: Moment, { call }: Api['Whistled']) {
    const { flight, ball } = this.stage.board;
    if (call === 'out_of_bounds' && flight && ball) {
      await this.#throw(beyond(center(ball), bearing(flight.heading), HEIGHT), 9, 200);
    }
    this.stage.sound(call === 'shot_clock' ? 'buzzer' : 'whistle');
    return this.#flash(moment, { title: WHISTLES[call] });
  }
}
