import type { Scene, GameInfo, Plan, Side } from '../api/types';
import { apart, center, HEIGHT, HEXES, nudged, type Point } from '../court/geometry';
import type { Overlay } from '../court/overlay';

/** What a chooser needs from the page that shows it. */
export interface Table {
  game: GameInfo;
  board: Scene;
  side: Side;
  /** Whether the suggested choice starts out selected. */
  preselect: boolean;
  /** In a puzzle, whose prompt has no chances, since they would give the answer away. */
  hidesOdds?: boolean;
  commit(plan: Plan): void;
}

export interface Confirm {
  label: string;
  plan: Plan;
}

/** Whose card is shown, and which of his ratings matter. */
export interface Subject {
  player: string;
  ratings: string[];
}

/** A tap further than this from anything that can be chosen means nothing. */
const FINGER_REACH = 3 * HEIGHT;

export const HOLD: Confirm = { label: 'Hold', plan: { lines: ['hold'] } };

export const nearest = (hexes: string[], to: string): string | undefined =>
  hexes.toSorted((a, b) => apart(center(a), center(to)) - apart(center(b), center(to)))[0];

/**
 * Turns pointing and picking into one of a prompt's choices.
 *
 * Pointing changes only what is `shown`. What is confirmed is always the `selection`.
 */
export abstract class Chooser<S = unknown> {
  selection: S;
  /** The hex that the arrow keys are on. */
  cursor = $state<string | null>(null);
  #pointed = $state<string | null>(null);
  #picked = $state<string | null>(null);

  readonly #prospect = $derived.by(() =>
    this.#pointed ? this.after(this.selection, this.#pointed) : undefined,
  );
  readonly shown: S = $derived.by(() => this.#prospect ?? this.selection);
  /** What the camera follows, so that it does not run away from the pointer. */
  readonly selected = $derived.by(() => this.draw(this.selection));
  readonly overlay = $derived.by(() =>
    this.#prospect ? this.draw(this.#prospect) : this.selected,
  );

  constructor(
    readonly table: Table,
    private readonly blank: S,
  ) {
    this.selection = $state.raw(blank);
  }

  /** What picking a hex would select, if anything. */
  protected abstract after(selection: S, hex: string): S | undefined;
  protected abstract draw(selection: S): Overlay;
  abstract get confirm(): Confirm | undefined;
  abstract get subject(): Subject;
  /** Selects a whole choice, as from a hint. */
  abstract load(plan: Plan): void;

  /** Lower-case keys, and what they do. */
  get keys(): Record<string, () => void> {
    return {};
  }

  /** A plain Move risks no die, so a mouse needs no confirmation for it. */
  protected get playsAtOnce() {
    return false;
  }

  get hovered() {
    return this.#prospect ? this.#pointed : null;
  }

  get pointedPlayer() {
    return this.#pointed ? this.playerAt(this.#pointed) : undefined;
  }

  /** What is asked, for a screen reader. */
  get question() {
    return 'Your turn.';
  }

  /** For a screen reader: where the cursor is, or else what Enter would play. */
  get announcement() {
    if (!this.cursor)
      return `${this.question} ${this.confirm ? `Enter: ${this.confirm.label}.` : ''}`;
    const player = this.playerAt(this.cursor);
    const picked = this.cursor === this.#picked ? this.confirm?.label : undefined;
    return [this.cursor, player && `{${player}}`, this.hovered && 'can be picked', picked]
      .filter(Boolean)
      .join(', ');
  }

  hexOf(player?: string | null) {
    return this.table.board.at?.[player ?? ''] ?? '';
  }

  playerAt(hex: string) {
    return Object.entries(this.table.board.at ?? {}).find(([, at]) => at === hex)?.[0];
  }

  get hoop() {
    return this.table.game.markings.hoops[this.table.board.offense ?? 'home'] ?? '';
  }

  point(hex: string | null) {
    if (hex === this.#pointed) return;
    this.#pointed = hex;
    this.cursor = null;
  }

  /** The hex that a finger on this point of the floor means. */
  nearestOnOffer(point: Point) {
    const away = (hex: string) => apart(center(hex), point);
    const hex = HEXES.filter((each) => away(each) < FINGER_REACH)
      .sort((a, b) => away(a) - away(b))
      .find((each) => this.after(this.selection, each));
    // A tap far from it may preview a hex, and never confirms it.
    return hex && hex === this.#picked && away(hex) > 1.5 * HEIGHT ? undefined : hex;
  }

  /** Whether picking this hex again confirms. Picking a player only takes him in hand. */
  protected confirmsAt(hex: string) {
    return !this.playerAt(hex);
  }

  /** Picking the same hex again confirms. */
  pick(hex: string, mouse = false) {
    const next = this.after(this.selection, hex);
    if (!next) return;
    if (hex === this.#picked && this.confirmsAt(hex)) return this.submit();
    this.select(next);
    this.#picked = hex;
    if (mouse && this.playsAtOnce) this.submit();
  }

  select(selection: S) {
    this.selection = selection;
    this.#picked = this.#pointed = null;
  }

  submit() {
    if (this.confirm) this.table.commit(this.confirm.plan);
  }

  cancel() {
    this.select(this.blank);
    this.cursor = null;
  }

  /** Moves the cursor as seen on the screen. */
  nudge(right: number, down: number) {
    const way = this.table.board.offense === 'away' ? -1 : 1;
    const from = this.cursor ?? this.selected.focus?.[0] ?? this.hoop;
    this.cursor = this.#pointed = nudged(from, way * right, way * down);
  }

  /** Confirms only what is on show: a hex that previews something else is picked first. */
  enter() {
    const { hovered, shown, selection } = this;
    const differs = hovered && JSON.stringify(shown) !== JSON.stringify(selection);
    if (differs && hovered !== this.#picked) this.pick(hovered);
    else this.submit();
  }

  /** Picks the coach's nth player, counting from 1. */
  pickPlayer(nth: number) {
    const hex = this.hexOf(`${this.table.side.charAt(0)}${nth}`);
    if (hex) this.pick(hex);
    this.cursor = null;
  }

  get draggable() {
    const { placed, pickable = [] } = this.overlay;
    return [...Object.keys(placed?.at ?? {}), ...pickable];
  }

  /** Dragging a player is picking him and then a hex. */
  lift(player: string) {
    this.pick(this.hexOf(player));
  }

  drop(hex: string, mouse = false) {
    this.pick(hex, mouse);
  }
}
