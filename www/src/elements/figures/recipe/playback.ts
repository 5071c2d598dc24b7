import type { IonahTower } from "../../../api/tower";
import {
  type Call,
  checkRecipe,
  type RecipeCheck,
  type Run,
  runRecipe,
} from "../../../core/extras";

/** A taller tower is played faster, so that no run takes much longer than this. */
const RUN_MILLISECONDS = 12_000;
const SLOWEST_STEP = 900;
const FIRST_STEP = 300;

export type Trial = { kind: string; disks: number; cards: string };

/** How far a run has been shown. Its steps are its moves, and then its ending. */
export class Playback {
  readonly trial: Trial;
  readonly run: Run;
  readonly check: RecipeCheck;
  running = false;
  steps: number;
  #steppedAt: number | undefined;
  /** Its ending has been reached, and the page is yet to hear of it. */
  news = false;
  /** The tower that shows it, and how many steps that has been told. */
  #shown: { tower: IonahTower; steps: number } | undefined;

  constructor(trial: Trial, steps: number) {
    this.steps = steps;
    this.trial = trial;
    this.run = runRecipe(trial.cards, trial.disks);
    this.check = checkRecipe(trial.cards);
  }

  get begun(): boolean {
    return this.steps > 0;
  }

  get over(): boolean {
    return this.steps > this.run.moves.length;
  }

  get made(): number {
    return Math.min(this.steps, this.run.moves.length);
  }

  /** Those that are open, outermost first. */
  get calls(): Call[] {
    return this.over ? this.run.open : (this.run.moves[this.steps - 1] ?? []);
  }

  step(): void {
    this.steps++;
    this.#steppedAt = performance.now();
    this.news = this.over;
    this.running &&= !this.over;
  }

  /** In milliseconds. A drawing in between does not put the step off. */
  untilNextStep(): number {
    if (this.#steppedAt === undefined) return FIRST_STEP;
    const pace = Math.min(RUN_MILLISECONDS / this.run.moves.length, SLOWEST_STEP);
    return this.#steppedAt + pace - performance.now();
  }

  /** Brings the tower up to this step. It tries the illegal move too, and so shows the cause. */
  show(tower: IonahTower): void {
    if (!tower.state) return;
    if (this.#shown?.tower !== tower) {
      tower.reset();
      this.#shown = { tower, steps: 0 };
    }
    const { moves, open, ending } = this.run;
    const tried = ending === "illegal" ? [...moves, open] : moves;
    for (const calls of tried.slice(this.#shown.steps, this.steps)) {
      const move = calls.at(-1);
      if (move) tower.move(move.from + move.to);
    }
    this.#shown.steps = this.steps;
  }
}
