// What the core says of a puzzle.

import type { PuzzleOptions } from "../api";
import { Puzzle } from "./library";

const NAMED_ALGORITHMS = ["classic", "62", "67", "semi-free", "100", "frame-stewart"] as const;

export interface Appraisal {
  /** The fewest moves; null if there is no way; the core's limit if the puzzle is too large. */
  least: bigint | null | RangeError;
  /** The algorithms that fit, with their lengths. */
  movies: ReadonlyMap<string, bigint>;
}

let last: { key: string; appraisal: Appraisal | undefined } | undefined;

/** Nothing for bad options. A search can take a second, so the last answer is kept. */
export function appraise(options: PuzzleOptions): Appraisal | undefined {
  const key = JSON.stringify(options);
  if (last?.key !== key) last = { key, appraisal: ask(options) };
  return last.appraisal;
}

function attempt<Answer>(question: () => Answer): Answer | Error {
  try {
    return question();
  } catch (error) {
    if (error instanceof Error) return error;
    throw error;
  }
}

function ask(options: PuzzleOptions): Appraisal | undefined {
  const puzzle = attempt(() => new Puzzle(options));
  if (puzzle instanceof Error) return undefined;
  const movies = new Map<string, bigint>();
  for (const name of NAMED_ALGORITHMS) {
    // On three posts Frame-Stewart is the classic algorithm by another name.
    if (name === "frame-stewart" && movies.has("classic")) continue;
    const movie = attempt(() => puzzle.solve(name));
    if (!(movie instanceof Error)) movies.set(name, movie.length);
  }
  const least = attempt(() => puzzle.distance());
  if (typeof least === "bigint") movies.set("optimal", least);
  return { least, movies };
}

/** A scramble lies exactly so many moves from the goal, and no named algorithm starts there. */
export function appraiseScramble(moves: string): Appraisal {
  // The preview refuses all but a whole number, which may have its digits grouped.
  const least = BigInt(moves.replace(/\D/g, ""));
  return { least, movies: new Map([["optimal", least]]) };
}
