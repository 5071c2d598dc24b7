// Everything that a pupil, or a page on their behalf, can do with an open assignment.

import { readRecipe } from "../../core/extras";
import { type Assignment, identityOf } from "../../coursework/format/assignment";
import { cleanName } from "../../coursework/format/work";
import { copyText } from "../../kit/files/clipboard";
import { download, fileNameFor } from "../../kit/files/download";
import type { Keeper, Place } from "./keep/keeper";
import { StepTower } from "./tower";
import type { Workbook } from "./workbook";

export class Sitting {
  readonly keeper: Keeper;
  readonly #changed: () => void;
  #tower: StepTower | undefined;
  #focus: string | undefined;

  /** A name that already has work here, until its typist says whether it is theirs. */
  claimed: string | undefined;
  nameTrouble: "assignmentNameMissing" | "assignmentNameTaken" | undefined;
  /** On show in place of the step. */
  receipt: { code: string; file: string; copied?: boolean } | undefined;

  constructor(keeper: Keeper, changed: () => void) {
    this.keeper = keeper;
    this.#changed = changed;
  }

  get book(): Workbook {
    return this.keeper.book;
  }

  /** The current puzzle step's. */
  get tower(): StepTower {
    this.#tower ??= new StepTower(this.book, (result) => {
      this.keeper.save(result ? "now" : "soon");
      this.#changed();
    });
    return this.#tower;
  }

  isOf(assignment: Assignment, place: Place): boolean {
    const own = this.book.assignment;
    const same = identityOf(own) === identityOf(assignment) && own.lang === assignment.lang;
    return same && place === this.keeper.place;
  }

  /** The name as typed into the page, which must not open another pupil's work unasked. */
  introduce(typed: string): void {
    const name = cleanName(typed);
    if (name && !this.keeper.workOf(name)) {
      this.admit(name, "h2");
      return;
    }
    this.claimed = name || undefined;
    this.nameTrouble = name ? undefined : "assignmentNameMissing";
    this.#show(name ? "#claim" : "#name");
  }

  disclaim(): void {
    this.claimed = undefined;
    this.nameTrouble = "assignmentNameTaken";
    this.#show("#name");
  }

  admit(name: string, focus?: string): void {
    this.#closeStep();
    this.claimed = this.nameTrouble = undefined;
    this.keeper.admit(name);
    this.#show(focus);
  }

  turnTo(index: number, focus?: string): void {
    this.book.step(index);
    if (index !== this.book.work.step || this.receipt) this.#closeStep();
    this.book.turnTo(index);
    this.keeper.save("now");
    this.#show(focus);
  }

  /** Throws for moves that cannot be made, and for text that is no recipe. */
  answer(text: string, save: "now" | "soon"): void {
    const { type } = this.book.step();
    if (type === "recipe") readRecipe(text);
    this.receipt = undefined;
    if (type === "puzzle") this.tower.play(text);
    else this.book.answer(text);
    this.keeper.save(save);
    this.#show();
  }

  handIn(): string {
    this.#tower?.record();
    return this.keeper.handIn();
  }

  /** The button: it saves the file, and shows the code, since a frame may forbid downloads. */
  handInAndShow(): void {
    const { assignment, work } = this.book;
    this.#closeStep();
    if (this.book.hasAllPredictions) this.book.revealMarks();
    const title = fileNameFor(assignment.heading, "assignment");
    const file = `${title}-${fileNameFor(work.pupil, "work")}.txt`;
    this.receipt = { code: this.handIn(), file };
    if (!this.keeper.platform) this.saveFile();
    this.#show("h2");
  }

  saveFile(): void {
    if (this.receipt && this.book.work.pupil) download(this.receipt.file, this.receipt.code);
  }

  async copyCode(): Promise<void> {
    const { receipt } = this;
    if (!receipt) return;
    receipt.copied = await copyText(receipt.code);
    this.#show(receipt.copied ? undefined : "#code");
  }

  follow(): void {
    if (!this.keeper.follow()) return;
    this.#tower?.retire();
    this.#tower = this.receipt = undefined;
    this.#show();
  }

  leave(forGood: boolean): void {
    this.#tower?.record();
    this.keeper.leave(forGood);
  }

  /** The selector of what should take the keyboard after this drawing. */
  takeFocus(): string | undefined {
    const focus = this.#focus;
    this.#focus = undefined;
    return focus;
  }

  #closeStep(): void {
    this.#tower?.record();
    this.#tower?.retire();
    this.#tower = this.receipt = undefined;
  }

  #show(focus?: string): void {
    this.#focus = focus;
    this.#changed();
  }
}
