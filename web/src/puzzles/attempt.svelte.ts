/** One puzzle on screen: its lead-in, the person's choice, and the verdict on it. */
import { messageOf } from '../api/client';
import type { Api, Plan } from '../api/types';
import { chooserFor, type AnyChooser } from '../choices';
import { Director } from '../stage/director';
import { Stage } from '../stage/stage.svelte';
import { DOUBLE_CLICK_MS, ignoreSecondClick } from '../ui/once';
import { tell } from '../ui/toast.svelte';
import { spoken } from '../ui/words';
import type { Lines } from './requests';
import { rowsOf } from './rows';

/** Time to take in the position before anybody moves. */
const FIRST_LOOK_MS = 500;

export class Attempt {
  readonly stage: Stage;
  chooser = $state.raw<AnyChooser | null>(null);
  /** During the lead-in. */
  playing = $state(true);
  judging = $state(false);
  verdict = $state.raw<Api['Verdict']>();
  /** After a miss the best choice stays hidden until it is asked for, so that one can look on. */
  revealed = $state(false);
  /** The row whose choice the court shows with its reply. */
  looking = $state(0);
  readonly rows = $derived.by(() =>
    this.verdict ? rowsOf(this.verdict, this.revealed, this.insteadLabel) : [],
  );

  #quietUntil = 0;

  constructor(
    readonly posed: Api['Posed'],
    private readonly judge: (lines: Lines) => Promise<Api['Verdict']>,
    private readonly insteadLabel: string,
  ) {
    this.stage = new Stage(posed.game.first_board);
  }

  async begin() {
    const { game, lead_in } = this.posed;
    if (lead_in.length) await this.stage.pause(FIRST_LOOK_MS);
    await new Director(this.stage, game).play(lead_in);
    this.stage.settle();
    this.playing = false;
    this.retry();
  }

  skip() {
    if (!this.playing) return;
    this.stage.skip();
    this.#beQuiet();
  }

  /** Whether a key now would be the double of the one that brought up what is on screen. */
  get isQuiet() {
    return performance.now() < this.#quietUntil;
  }

  retry() {
    const { game, side, prompt } = this.posed;
    const commit = ({ lines }: Plan) => void this.#send(lines);
    const table = {
      game,
      board: this.stage.board,
      side,
      preselect: false,
      hidesOdds: true,
      commit,
    };
    this.verdict = undefined;
    this.chooser = chooserFor(table, prompt);
  }

  /** Before any answer, this gives up. */
  reveal() {
    if (!this.verdict) return void this.#send(null);
    this.#show(this.verdict, true);
  }

  look(step: number) {
    this.looking = (this.looking + step + this.rows.length) % this.rows.length;
  }

  async #send(lines: Lines) {
    if (this.judging || this.playing) return;
    this.judging = true;
    ignoreSecondClick();
    try {
      const verdict = await this.judge(lines);
      if (verdict.is_right) this.stage.sound('swish');
      this.#show(verdict, verdict.is_right || !lines);
    } catch (error) {
      tell(spoken(messageOf(error), this.posed.game));
    } finally {
      this.judging = false;
    }
  }

  #show(verdict: Api['Verdict'], revealed: boolean) {
    [this.verdict, this.revealed, this.chooser, this.looking] = [verdict, revealed, null, 0];
    this.#beQuiet();
  }

  #beQuiet() {
    ignoreSecondClick();
    this.#quietUntil = performance.now() + DOUBLE_CLICK_MS;
  }
}
