// What the table says about the class as a whole. Only each pupil's latest hand-in counts.

import type { Detour } from "../../core/extras";
import { scoreOf } from "../../coursework/score";
import type { Pile } from "./roster";

export interface StepResult {
  step: number;
  /** Of the points that the class could have had; nothing for a step without points. */
  share: number | undefined;
  /** Pupils with full points, and pupils who have done the step. */
  full: number;
  done: number;
  attempts: number;
}

export function stepResults({ assignment, rows }: Pile): StepResult[] {
  return assignment.steps.map((_, step) => {
    const marks = rows.flatMap(({ latest }) => latest.marks[step] ?? []);
    const { points, worth } = scoreOf(marks);
    return {
      step,
      share: worth ? points / worth : undefined,
      full: marks.filter((mark) => mark.grade === "full").length,
      done: marks.filter((mark) => mark.done).length,
      attempts: marks.reduce((sum, { effort }) => sum + effort.attempts, 0),
    };
  });
}

/** The smallest share of the points, then the most attempts. Nothing if nobody lost a point. */
export function hardestStep(results: readonly StepResult[]): StepResult | undefined {
  return results
    .filter(({ share = 1 }) => share < 1)
    .sort(
      (one, other) => (one.share ?? 1) - (other.share ?? 1) || other.attempts - one.attempts,
    )[0];
}

export interface CommonDetour extends Detour {
  step: number;
  pupils: number;
}

/** The same move from the same position of the same step; of equals, the earliest step's. */
export function commonDetour({ assignment, rows }: Pile): CommonDetour | undefined {
  const detours = new Map<string, CommonDetour>();
  for (const step of assignment.steps.keys()) {
    for (const { latest } of rows) {
      const detour = latest.marks[step]?.detour;
      if (!detour) continue;
      const key = `${step} ${detour.position} ${detour.made}`;
      detours.set(key, { ...detour, step, pupils: (detours.get(key)?.pupils ?? 0) + 1 });
    }
  }
  return [...detours.values()].sort((one, other) => other.pupils - one.pupils)[0];
}
