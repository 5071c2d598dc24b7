// Sums over a pupil's attempts at one puzzle.

import type { Attempt, Effort, Entry, Totals } from "./format/work";

export function hadHelp({ hints, sawSolution, helped }: Effort): boolean {
  return hints > 0 || sawSolution || helped === true;
}

/** A tower that was only looked at, or only just restarted, has an attempt too. */
export function wasBegun(attempt: Attempt): boolean {
  return attempt.moves !== "" || attempt.refused + attempt.undone > 0 || hadHelp(attempt);
}

export function sumOf(parts: readonly (Attempt | Totals | undefined)[]): Totals {
  const given = parts.filter((part) => part !== undefined);
  const sum = (of: (part: Attempt | Totals) => number | boolean): number =>
    given.reduce((total, part) => total + Number(of(part)), 0);
  return {
    attempts: sum((part) => ("attempts" in part ? part.attempts : wasBegun(part))),
    solved: sum((part) => part.solved),
    hints: sum((part) => part.hints),
    refused: sum((part) => part.refused),
    undone: sum((part) => part.undone),
    sawSolution: given.some((part) => part.sawSolution),
    seconds: sum((part) => part.seconds),
    ...(given.some((part) => part.helped) && { helped: true }),
  };
}

export function effortOf({ earlier, attempts = [] }: Entry): Totals {
  return sumOf([earlier, ...attempts]);
}
