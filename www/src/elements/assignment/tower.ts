// A puzzle step's <ionah-tower>, tied to its entry in the workbook.

import type { IonahTower } from "../../api/tower";
import { legalMoves } from "../../core/extras";
import { helpOf, optionsFor } from "../../coursework/facts";
import { scrambleName } from "../../coursework/format/work";
import type { Workbook } from "./workbook";

export class StepTower {
  readonly element: IonahTower = document.createElement("ionah-tower");
  readonly #book: Workbook;
  readonly #index: number;
  readonly #recorded: (result: boolean) => void;
  readonly #open = new AbortController();
  #moveCount: number | undefined;
  /** A list of moves is marked once, at its end. */
  #midList = false;

  /** `recorded` hears of each change, and whether the points changed with it. */
  constructor(book: Workbook, recorded: (result: boolean) => void) {
    this.#book = book;
    this.#index = book.work.step;
    this.#recorded = recorded;
    const { element } = this;
    const step = book.step();
    const help = book.hidesCounts() ? "none" : helpOf(step);
    const options = { ...optionsFor(step, scrambleName(book.work)), help, forget: "" };
    for (const [name, value] of Object.entries(options)) element.setAttribute(name, value);
    // A replay's ending sets its count beside those of other towers.
    element.captions = !book.assignment.steps.some(({ type }) => type === "predict");
    const { snapshot, attempts, earlier } = book.entry();
    if ((attempts || earlier) && !(snapshot && this.#restores(snapshot))) {
      const going = book.summarise(this.#index).attempts?.[0];
      if (going && book.isPartway(this.#index, going.start))
        element.setAttribute("from", going.start);
      element.moves = going?.moves || null;
      element.helped = Boolean(going?.helped);
      element.helpedBefore = book.mark().helped;
    }
    this.#moveCount = element.state?.moveCount;
    // A second hint changes no state, so a press on anything is heard too.
    for (const type of ["ionah-change", "ionah-refuse", "click", "keyup"]) {
      element.addEventListener(type, () => this.record(), { signal: this.#open.signal });
    }
  }

  record(): void {
    if (this.#midList) return;
    const { element } = this;
    const { record, state } = element;
    // Starting again adds nothing to the record, but a reload must not take it back.
    const moved = state?.moveCount !== this.#moveCount;
    this.#moveCount = state?.moveCount;
    const before = this.#book.mark(this.#index).points;
    if (record && this.#book.play(this.#index, record, moved, () => element.snapshot())) {
      this.#recorded(this.#book.mark(this.#index).points !== before);
    }
  }

  /** Makes the moves of a list from where the game stands, or throws and makes none. */
  play(moves: string): void {
    const { puzzle, state } = this.element;
    const wanted = legalMoves({ ...puzzle, start: state?.position, moves });
    this.#midList = true;
    try {
      for (const move of wanted.split(" ").filter(Boolean)) this.element.move(move);
    } finally {
      this.#midList = false;
    }
    this.record();
  }

  #restores(snapshot: string): boolean {
    try {
      this.element.restore(snapshot);
      return true;
    } catch {
      return false;
    }
  }

  retire(): void {
    this.#open.abort();
  }
}
