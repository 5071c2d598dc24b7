// What the core says of a puzzle.

import { Distance, readCount, Walk } from "../../../core/extras";
import { fragmentOf } from "../../../kit/address/write";
import { inSlices } from "../../../kit/slices";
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
  #distance: Distance | undefined;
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
      this.#distance?.free();
      this.#distance = this.#appraisal = undefined;
      const walk = walkOf(puzzle);
      if (walk) this.#appraise(walk, readCount(puzzle.scramble ?? "", 2n ** 128n - 1n));
    }
    return this.#appraisal;
  }

  /** A scramble lies exactly so many moves from the goal, and no named algorithm starts from one. */
  #appraise(walk: Walk, scramble: bigint | undefined): void {
    const distance = new Distance(walk);
    this.#distance = distance;
    const hintLimit = distance.limit();
    const names = scramble === undefined ? walk.facts().algorithms : [];
    const named = names.map((name) => [name, walk.solution(name)?.length()] as const);
    const tell = (least: Appraisal["least"]): void => {
      const movies = new Map(named);
      if (!hintLimit && least !== "no-way") {
        movies.set("optimal", typeof least === "bigint" ? least : undefined);
      }
      this.#appraisal = { least, hintLimit, movies };
    };
    const found = (): Appraisal["least"] => distance.least() ?? (hintLimit ? "unknown" : "no-way");
    tell(scramble ?? (distance.advance() ? found() : "searching"));
    if (this.#appraisal?.least !== "searching") return;
    this.#callOff = inSlices(
      () => distance.advance(),
      (done) => {
        if (!done) return;
        tell(found());
        this.#found();
      },
    );
  }
}

function walkOf(puzzle: Choices): Walk | undefined {
  try {
    return new Walk(puzzle);
  } catch {
    return undefined;
  }
}
