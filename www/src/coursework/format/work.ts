// One pupil's work, as it is kept and as it is handed in. docs/assignments.md describes both forms.

import { readEntry, type Entry as WholeEntry } from "../../core/extras";
import { type Assignment, readAssignment, storedAssignment } from "./assignment";
import { amountOf, checkVersion, type Fields, fieldsOf, listOf, textOf } from "./checks";
import { writeCode } from "./code";

export const MAX_ANSWER = 5000;
export const MAX_NAME = 200;
const MAX_ATTEMPTS = 200;

export type Entry = Readonly<Partial<WholeEntry>>;

export interface Work {
  readonly pupil: string;
  /** Random: it tells a second hand-in from a second pupil of that name. */
  readonly id: string;
  /** Counts the changes, since clocks can be wrong. */
  readonly revision: number;
  /** When the work last changed. */
  readonly at: string;
  readonly steps: readonly Entry[];
}

export interface KeptWork extends Work {
  readonly step: number;
  /** The revision that was last handed in; 0 for none. */
  readonly handedIn: number;
}

export interface HandIn extends Work {
  readonly assignment: Assignment;
}

/** One line, without the marks that would turn the text around it. */
export function cleanName(typed: string): string {
  const name = typed.normalize("NFC").replace(/[\u200b\u202a-\u202e\u2066-\u2069]/g, "");
  return name.replace(/[\s\p{Cc}]+/gu, " ").trim();
}

/** "ada  Lovelace" is Ada Lovelace. */
export function nameKey(name: string): string {
  return cleanName(name).toLowerCase();
}

export function freshWork(pupil: string, steps: number): KeptWork {
  const id = crypto.getRandomValues(new BigUint64Array(1)).join();
  const at = new Date().toISOString();
  return { pupil, id, revision: 1, at, steps: Array(steps).fill({}), step: 0, handedIn: 0 };
}

/** The name comes first, so that even a code that is cut short tells whose it is. */
export function writeHandIn(assignment: Assignment, work: Work): string {
  const { pupil, id, revision, at } = work;
  const steps = work.steps.map(({ marked, snapshot, carried, ...entry }) => entry);
  const stored = storedAssignment(assignment);
  return writeCode("HANDIN", { version: 1, pupil, id, revision, at, assignment: stored, steps });
}

export function readHandIn(stored: unknown): HandIn {
  const fields = fieldsOf(stored, "A hand-in");
  checkVersion(fields, "The hand-in");
  const assignment = readAssignment(fields.assignment);
  return { ...readWork(fields, assignment.steps.length), assignment };
}

export function readKeptWork(stored: unknown, steps: number): KeptWork {
  const fields = fieldsOf(stored, "Kept work");
  checkVersion(fields, "The kept work");
  return {
    ...readWork(fields, steps),
    step: Math.min(Math.floor(amountOf(fields.step, { field: "step" })), steps - 1),
    handedIn: amountOf(fields.handedIn, { field: "handedIn" }),
  };
}

function readWork(fields: Fields, count: number): Work {
  const steps = listOf(fields.steps, { field: "steps" }, count).map(readStep);
  const pupil = cleanName(textOf(fields.pupil, { field: "pupil" }, MAX_NAME));
  const at = textOf(fields.at, { field: "at" }, 40);
  if (steps.length < count) throw new Error("Some steps are missing.");
  if (!pupil) throw new Error("The pupil's name is missing.");
  if (Number.isNaN(Date.parse(at))) throw new Error('"at" must be a date.');
  const revision = amountOf(fields.revision, { field: "revision" });
  return { pupil, id: textOf(fields.id, { field: "id" }, 40), revision, at, steps };
}

function readStep(stored: unknown): Entry {
  const fields = fieldsOf(stored, "A step");
  for (const field of ["answer", "first"]) textOf(fields[field], { field }, MAX_ANSWER);
  listOf(fields.attempts ?? [], { field: "attempts" }, MAX_ATTEMPTS);
  const { attempts, ...entry } = readEntry(fields);
  return attempts.length ? { ...entry, attempts } : entry;
}
