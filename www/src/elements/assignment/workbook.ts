// One pupil's work on one assignment, and every way in which it changes.

import type { TowerRecord } from "../../api/tower";
import { hadHelp, sumOf, wasBegun } from "../../coursework/effort";
import { helpOf, predictionsAnsweredBy } from "../../coursework/facts";
import type { Assignment, Step } from "../../coursework/format/assignment";
import { type Entry, type KeptWork, writeHandIn } from "../../coursework/format/work";
import { bestGameOf, type Mark, markStep } from "../../coursework/marks";

/** A clock that runs is no change. */
const timeless = ({ attempts, earlier }: Entry): string =>
  JSON.stringify([attempts?.filter(wasBegun) ?? [], earlier], (name, value) =>
    name === "seconds" ? undefined : value,
  );

export class Workbook {
  readonly assignment: Assignment;
  #work: KeptWork;
  readonly #marks: { entry: Entry; mark: Mark }[] = [];

  constructor(assignment: Assignment, work: KeptWork) {
    this.assignment = assignment;
    this.#work = work;
  }

  get work(): KeptWork {
    return this.#work;
  }

  get marks(): Mark[] {
    return this.assignment.steps.map((_, index) => this.mark(index));
  }

  step(index = this.#work.step): Step {
    const step = this.assignment.steps[index];
    if (step) return step;
    const last = this.assignment.steps.length - 1;
    throw new RangeError(`There is no step ${index}: use a whole number from 0 to ${last}.`);
  }

  entry(index = this.#work.step): Entry {
    return this.#work.steps[index] ?? {};
  }

  /** Unlike the teacher's table, it believes a result that this page noted earlier. */
  mark(index = this.#work.step): Mark {
    const entry = this.entry(index);
    const known = this.#marks[index];
    if (known?.entry === entry) return known.mark;
    const mark = markStep(this.step(index), entry, this.#work.pupil);
    if (entry.noted) {
      mark.done = true;
      mark.points = Math.min(Math.max(mark.points, entry.noted.points), mark.worth);
    }
    this.#marks[index] = { entry, mark };
    return mark;
  }

  /** The best game's count and help. */
  best(index: number): { moves: number; helped: boolean } | undefined {
    const { noted } = this.entry(index);
    const { puzzle } = this.mark(index);
    if (!puzzle?.best || !noted) return puzzle?.best ?? noted;
    const lead = puzzle.points - noted.points || noted.moves - puzzle.best.moves;
    return lead >= 0 ? puzzle.best : noted;
  }

  /** A step hides its counts from a later prediction, and from an earlier one until it is made. */
  hidesCounts(index = this.#work.step): boolean {
    const answered = predictionsAnsweredBy(this.assignment.steps, this.step(index));
    return answered.some((other) => other > index || !this.mark(other).done);
  }

  /** Until then, points would tell whether a count is the fewest. */
  get hasAllPredictions(): boolean {
    return this.assignment.steps.every(({ type }, at) => type !== "predict" || this.mark(at).done);
  }

  turnTo(step: number): void {
    this.step(step);
    this.#work = { ...this.#work, step };
    this.#noteAnswersShown();
  }

  answer(answer: string): void {
    const entry = this.entry();
    if (answer === (entry.answer ?? "")) return;
    const first = entry.first ?? (entry.marked ? entry.answer : undefined);
    this.#change(this.#work.step, { ...entry, answer, first, cut: undefined });
    this.#noteAnswersShown();
  }

  /** Takes over what a step's tower has recorded, and says whether any of it is new. */
  play(index: number, record: TowerRecord, moved: boolean, snapshot: () => string): boolean {
    const old = this.entry(index);
    const folded = [old.carried, record.earlier];
    const earlier = folded.some(Boolean) ? sumOf(folded) : undefined;
    const entry = { ...old, attempts: record.attempts, earlier, cut: undefined };
    if (!moved && timeless(entry) === timeless(old)) return false;
    const before = this.mark(index);
    this.#change(index, { ...entry, snapshot: snapshot() });
    if (isWorse(this.mark(index), before)) {
      this.#put(index, { ...this.entry(index), kept: bestGameOf(before) });
    }
    return true;
  }

  /**
   * The entry for a tower that has no snapshot: the best game, the moves of the game in progress
   * if it began at the puzzle's start, and totals for all else.
   */
  summary(index: number, start: string): Entry {
    const entry = this.entry(index);
    const { attempts = [], earlier, noted, cut } = entry;
    const last = attempts.at(-1);
    const going = last?.moves && last.start === start ? last : undefined;
    const nothing = { hints: 0, refused: 0, undone: 0, sawSolution: false, seconds: 0 };
    const totals = sumOf([earlier, ...attempts]);
    totals.attempts -= going ? 1 : 0;
    totals.solved -= going?.solved ? 1 : 0;
    const carried = totals.attempts + totals.seconds > 0 || hadHelp(totals) ? totals : undefined;
    const kept = bestGameOf(this.mark(index));
    return {
      attempts: going && [{ ...going, ...nothing }],
      earlier: carried,
      carried,
      kept,
      noted,
      cut,
    };
  }

  /** The step goes on in a tower that has only its summary. */
  summarise(index: number, start: string): Entry {
    this.#put(index, this.summary(index, start));
    return this.entry(index);
  }

  handIn(): string {
    this.#work = { ...this.#work, handedIn: this.#work.revision };
    return writeHandIn(this.assignment, this.#work);
  }

  /** The pupil is about to see the points. */
  revealMarks(): void {
    for (const [index, { type }] of this.assignment.steps.entries()) {
      if (type === "predict") this.#put(index, { ...this.entry(index), marked: true });
    }
  }

  /** A puzzle shows its fewest moves at once, and a recipe its counts when it works. */
  #noteAnswersShown(): void {
    if (this.hidesCounts() || (this.step().type === "recipe" && !this.mark().done)) return;
    if (this.step().type === "puzzle" && helpOf(this.step()) === "none") return;
    for (const index of predictionsAnsweredBy(this.assignment.steps, this.step())) {
      this.#put(index, { ...this.entry(index), marked: true });
    }
  }

  #change(index: number, entry: Entry): void {
    this.#put(index, entry);
    this.#work = { ...this.#work, revision: this.#work.revision + 1, at: new Date().toISOString() };
  }

  #put(index: number, entry: Entry): void {
    this.#work = { ...this.#work, steps: this.#work.steps.with(index, entry) };
  }
}

function isWorse({ puzzle: now }: Mark, { puzzle: before }: Mark): boolean {
  if (!now?.best || !before?.best) return Boolean(before?.best);
  return (before.points - now.points || now.best.moves - before.best.moves) > 0;
}
