// The board's state: its lesson, its stage, and how much of the pattern is uncovered.

import { identityOf, idOf } from "../../../coursework/format/assignment";
import { fingerprint } from "../../../coursework/format/code";
import type { Options } from "../../../kit/address/read";
import { readChoice } from "../../../kit/element/option-values";
import { isThisComputer } from "../../shell/folder";
import type { Desk } from "../desk";
import type { Paper, Pile } from "../roster";
import { type BoardState, boardStore, FIRST_STATE } from "./kept";
import type { Ladder } from "./ladders";
import { type Lesson, lessonIn } from "./lesson";

export const STAGES = ["show", "join", "collect", "discuss"] as const;
export type Stage = (typeof STAGES)[number];

/** In their order. Only the plain tower has more than the first. */
const SECRETS = ["counts", "doubling", "plusOne", "powers", "formula", "legend"] as const;

export interface Replay {
  paper: Paper;
  step: number;
  game: number;
  /** How many pairs took this game's first detour, where that is what is shown. */
  detour?: { pairs: number; at: number; made: string };
}

/** What a reload need not bring back. */
interface Passing {
  /** The teacher has asked for the named table. */
  named: boolean;
  replay: Replay | undefined;
  /** What stands in the field for a count, and what is wrong with it. */
  typing: string;
  doubt: "noCount" | "tooFew" | undefined;
  copied: boolean | undefined;
}

const AT_REST: Passing = {
  named: false,
  replay: undefined,
  typing: "",
  doubt: undefined,
  copied: undefined,
};

export class Board {
  readonly #desk: Desk;
  readonly #draw: () => void;
  readonly #store = boardStore();
  /** Writes a stage into the address. */
  readonly goTo: (stage: Stage) => void;

  /** Nothing where the address asks for the table. */
  stage: Stage | undefined;
  lesson: Lesson | undefined;
  /** What is wrong with the address. */
  fault: unknown;
  state = this.#store.load() ?? FIRST_STATE;
  passing = AT_REST;

  constructor(desk: Desk, draw: () => void, goTo: (stage: Stage) => void) {
    this.#desk = desk;
    this.#draw = draw;
    this.goTo = goTo;
  }

  get isShown(): boolean {
    return this.stage !== undefined && !this.passing.named;
  }

  /** The hand-ins for its lesson. */
  get pile(): Pile | undefined {
    const { pile } = this.#desk;
    return this.lesson && pile?.id === idOf(this.lesson.assignment) ? pile : undefined;
  }

  get ladder(): Ladder | undefined {
    return this.lesson?.ladders[this.state.ladder] ?? this.lesson?.ladders[0];
  }

  /** Takes up the address. Whatever is wrong with it, a board stays a board. */
  follow(options: Options): void {
    this.passing = AT_REST;
    this.stage = "board" in options ? "show" : undefined;
    this.lesson = this.fault = undefined;
    try {
      this.lesson = lessonIn(options);
      this.stage &&= readChoice("board", options.board, STAGES);
    } catch (error) {
      this.fault = error;
    }
    // On the web the folder is the page's own, and no link may send a class elsewhere.
    if (options.folder && !this.state.folder && isThisComputer(location))
      this.#keep({ folder: options.folder });
    const { assignment } = this.lesson ?? {};
    if (assignment) {
      const about = fingerprint(idOf(assignment) + identityOf(assignment));
      if (about !== this.state.about)
        this.#keep({ ...FIRST_STATE, folder: this.state.folder, about });
      // The next class may be in the room.
      if (this.stage === "show" || this.stage === "join") this.#keep({ ladder: 0, uncovered: 0 });
      if (idOf(assignment) !== this.#desk.view.chosen) this.#desk.choose(idOf(assignment));
    }
    this.#draw();
  }

  shows(secret: (typeof SECRETS)[number]): boolean {
    return SECRETS.indexOf(secret) < Math.min(this.state.uncovered, this.#secrets);
  }

  canStep(by: 1 | -1): boolean {
    return this.#uncovers(by) || this.#stageAfter(by) !== undefined;
  }

  /** One press of a clicker. */
  step(by: 1 | -1): void {
    const next = this.#stageAfter(by);
    if (this.passing.replay) this.pass({ replay: undefined });
    else if (this.#uncovers(by)) this.change({ uncovered: this.state.uncovered + by });
    else if (next) this.goTo(next);
  }

  change(changes: Partial<BoardState>): void {
    this.#keep(changes);
    this.#draw();
  }

  pass(changes: Partial<Passing>): void {
    this.passing = { ...this.passing, ...changes };
    this.#draw();
  }

  get #secrets(): number {
    return this.ladder?.plain ? SECRETS.length : 1;
  }

  #uncovers(by: 1 | -1): boolean {
    const next = this.state.uncovered + by;
    return this.stage === "discuss" && next >= 0 && next <= this.#secrets;
  }

  #stageAfter(by: 1 | -1): Stage | undefined {
    return STAGES[STAGES.indexOf(this.stage ?? "show") + by];
  }

  #keep(changes: Partial<BoardState>): void {
    this.state = { ...this.state, ...changes };
    this.#store.save(this.state);
  }
}
