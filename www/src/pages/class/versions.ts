// The versions of one assignment share a table. Steps that ask the same share a column.

import type { Assignment, Step } from "../../coursework/format/assignment";
import { sameSteps } from "../../coursework/versions";

export interface Version {
  /** From 1. */
  number: number;
  assignment: Assignment;
  /** By column, the index of its own step there. */
  places: (number | undefined)[];
}

export interface StepColumn {
  step: Step;
  /** From 1, in the last version that has the step. */
  number: number;
  /** That version's number, unless it is the last of all. */
  version: number | undefined;
}

/** The last version's steps come first, and then those that it no longer has. */
export function joined(assignments: readonly Assignment[]): [Version[], StepColumn[]] {
  const versions = assignments.map(
    (assignment, index): Version => ({ number: index + 1, assignment, places: [] }),
  );
  const columns: StepColumn[] = [];
  for (const { number, assignment, places } of versions.toReversed()) {
    const shown = columns.map(({ step }) => step);
    const same = sameSteps(assignment.steps, shown);
    const version = number < versions.length ? number : undefined;
    for (const [index, step] of assignment.steps.entries()) {
      places[same[index] ?? columns.push({ step, number: index + 1, version }) - 1] = index;
    }
  }
  return [versions, columns];
}

/** Steps go by their numbers in the last version, but for `own`, which that does not have. */
export interface Differences {
  title: boolean;
  reworded: number[];
  lacking: number[];
  own: number[];
  order: boolean;
}

export function differences({ assignment, places }: Version, last: Assignment): Differences {
  const shared = last.steps.map((_, column) => places[column]);
  const numbers = (steps: readonly Step[], test: (step: Step, index: number) => boolean) =>
    steps.flatMap((step, index) => (test(step, index) ? [index + 1] : []));
  const ownTask = (column: number) => assignment.steps[shared[column] ?? -1]?.task;
  const order = shared.filter((place) => place !== undefined);
  return {
    title: assignment.heading !== last.heading,
    reworded: numbers(last.steps, ({ task }, column) => (ownTask(column) ?? task) !== task),
    lacking: numbers(last.steps, (_, column) => shared[column] === undefined),
    own: numbers(assignment.steps, (_, index) => !shared.includes(index)),
    order: order.some((place, at) => place < (order[at - 1] ?? 0)),
  };
}
