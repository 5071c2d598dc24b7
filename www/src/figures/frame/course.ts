// Where a tower stands on a named algorithm's solution, however it got there.

import type { Solution } from "../../core";
import type { Scene } from "./scene";
import { exhibitOf, movesMade, type Subject, solutionOf } from "./subject";

export interface Course {
  solution: Solution;
  /** How many of its moves lead to the tower's position; undefined if none do. */
  at: bigint | undefined;
}

/** The algorithm on show, else the best of those that fit; undefined if none does. */
export function namedAlgorithm({ facts, view }: Subject): string | undefined {
  const named = facts.algorithms.filter((name) => name !== "optimal");
  return named.find((name) => name === view.subject) ?? named.at(-1);
}

export function courseOf(scene: Scene, subject: Subject, algorithm: string): Course {
  const { exhibit, facts, state } = subject;
  const usual = scene.shelf.keep(["course", facts, algorithm], () =>
    solutionOf(exhibit, algorithm),
  );
  const solutions = [usual];
  // Solutions end on C, but a visitor may as well be heading for B.
  if (facts.usualGoal && facts.bases === "NNN") {
    const options = { kind: facts.kind, disks: String(facts.disks), goal: "B" };
    const mirrored = exhibitOf(scene, options);
    solutions.push(scene.shelf.keep([options, algorithm], () => solutionOf(mirrored, algorithm)));
  }
  const length = usual.length();
  // The second count finds a visitor who is back on course after a detour.
  const counts = [movesMade(state), facts.searchable ? length - (exhibit.distance() ?? 0n) : 0n];
  for (const at of counts.filter((count) => count >= 0n && count <= length)) {
    const solution = solutions.find((each) => each.positionAt(at) === state.position);
    if (solution) return { solution, at };
  }
  return { solution: usual, at: undefined };
}
