// Work as SCORM 1.2's suspend data. What does not fit goes in the order in which it is least
// missed, and no result or help mark ever does.

import type { Mark } from "../../../core/extras";
import type { Assignment, Step } from "../../../coursework/format/assignment";
import { fieldsOf } from "../../../coursework/format/checks";
import { fingerprint, readCode, writeCode } from "../../../coursework/format/code";
import {
  type Entry,
  type KeptWork,
  readKeptWork,
  storedWork,
} from "../../../coursework/format/work";
import { withoutHelp } from "../../../coursework/versions";
import type { Workbook } from "../workbook";
import { fitted, guessSteps } from "./carry";

/** One less than the limit, which leaves room for its twin. */
const MAX_SUSPEND_DATA = 4095;
/** The questions may take this much of it. */
const MAX_ASKED = 1000;

export interface Suspended {
  data: string;
  /** Some answer or game is not whole in it. */
  cut: boolean;
}

/** A package whose words were corrected still fits the work that was begun on it. */
function shapeOf(steps: readonly Step[]): string {
  return fingerprint(JSON.stringify(steps.map(({ type, options }) => [type, options])));
}

/** Enough to know the steps again after an edit, if there is room. */
function briefly({ steps }: Assignment): Step[] | undefined {
  const brief = steps.map((step) => (step.type === "explain" ? step : { ...step, task: "" }));
  return writeCode("SAVED", brief).length <= MAX_ASKED ? brief : undefined;
}

export function suspend(book: Workbook): Suspended {
  const { assignment, work } = book;
  const [asked, shape] = [briefly(assignment), shapeOf(assignment.steps.map(withoutHelp))];
  const write = (steps: readonly Entry[], aside: KeptWork["aside"]): string =>
    writeCode("SAVED", { ...storedWork({ ...work, steps, aside }, asked), shape });
  let data = write(work.steps, work.aside);
  if (data.length <= MAX_SUSPEND_DATA) return { data, cut: false };

  const steps = assignment.steps.map((step, index) =>
    step.type === "puzzle" ? book.summary(index) : book.entry(index),
  );
  data = write(steps, work.aside);
  if (data.length <= MAX_SUSPEND_DATA) return { data, cut: false };

  for (let cut = work.aside.length > 0; ; cut = true) {
    data = write(steps, []);
    const sizes = steps.map(looseSize);
    const largest = sizes.indexOf(Math.max(...sizes));
    if (data.length <= MAX_SUSPEND_DATA || !sizes[largest]) return { data, cut };
    steps[largest] = shrunk(steps[largest] ?? {}, book.mark(largest), data.length);
  }
}

/** How much room the entry could give up. Moves pack about four times as tightly as words. */
function looseSize({ answer = "", first = "", attempts, kept }: Entry): number {
  const moves = (attempts?.[0]?.moves.length ?? 0) + (kept?.moves.length ?? 0);
  return answer.length + first.length + moves / 4;
}

function shrunk(entry: Entry, { effort, best }: Mark, size: number): Entry {
  const { answer = "", first, attempts, kept } = entry;
  if (attempts?.length)
    return { ...entry, attempts: [], earlier: effort, carried: effort, cut: true };
  if (kept) return { ...entry, kept: undefined, noted: best ?? undefined };
  if (first && first.length > answer.length) return { ...entry, first: "" };
  const letters = [...answer];
  const share = Math.max(0.5, Math.min(0.9, MAX_SUSPEND_DATA / size));
  return { ...entry, answer: letters.slice(0, letters.length * share).join(""), cut: true };
}

/** Nothing if the data is blank or damaged. */
export function resume(data: string, assignment: Assignment): KeptWork | undefined {
  try {
    const stored = readCode("SAVED", data);
    const { work, asked } = readKeptWork(stored);
    const { shape } = fieldsOf(stored, "Suspend data");
    // An early release counted the help as part of the shape.
    const same = [assignment.steps.map(withoutHelp), assignment.steps].some(
      (steps) => shapeOf(steps) === shape,
    );
    const steps = asked ?? (same ? assignment.steps : guessSteps(work, assignment));
    return fitted(work, steps, assignment);
  } catch {
    return undefined;
  }
}
