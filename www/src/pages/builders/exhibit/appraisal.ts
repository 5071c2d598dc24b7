// What the core says of a puzzle.

import { Appraiser } from "../../../core/extras";
import { entriesOf, fragmentOf } from "../../../kit/address/write";
import { slice, soon } from "../../../kit/slices";
import type { Choices } from "./choices";

export interface Appraisal {
  least: bigint | "searching" | "no-way" | "unknown";
  /** The most disks that have hints, if the puzzle has more. */
  hintLimit: number | undefined;
  /** The algorithms that fit, with their lengths. A shortest way's may still be missing. */
  movies: ReadonlyMap<string, bigint | undefined>;
}

/** Works on the latest puzzle asked about, in slices, so that typing goes on meanwhile. */
export class Appraisals {
  readonly #found: () => void;
  #key: string | undefined;
  #appraiser: Appraiser | undefined;
  #appraisal: Appraisal | undefined;
  #callOff: (() => void) | undefined;

  constructor(found: () => void) {
    this.#found = found;
  }

  /** Nothing for bad options. */
  of(puzzle: Choices): Appraisal | undefined {
    const key = fragmentOf(puzzle);
    if (key !== this.#key) {
      this.#key = key;
      this.#callOff?.();
      this.#appraiser?.free();
      this.#appraiser = Appraiser.of(puzzle);
      const done = this.#appraiser?.advance() ?? true;
      this.#appraisal = this.#appraiser && appraisalBy(this.#appraiser, done);
      if (this.#appraiser && !done) this.#goOn(this.#appraiser);
    }
    return this.#appraisal;
  }

  #goOn(appraiser: Appraiser): void {
    this.#callOff = soon(() => {
      if (!slice(() => appraiser.advance())) return this.#goOn(appraiser);
      this.#appraisal = appraisalBy(appraiser, true);
      this.#found();
    });
  }
}

function appraisalBy(appraiser: Appraiser, done: boolean): Appraisal {
  const hintLimit = appraiser.hintLimit();
  const least = done ? (appraiser.least() ?? (hintLimit ? "unknown" : "no-way")) : "searching";
  const named = entriesOf(appraiser.movies()).map(
    ([name, length]) => [name, BigInt(length)] as const,
  );
  const movies = new Map<string, bigint | undefined>(named);
  if (!hintLimit && least !== "no-way") {
    movies.set("optimal", typeof least === "bigint" ? least : undefined);
  }
  return { least, hintLimit, movies };
}
