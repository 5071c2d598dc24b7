// One pupil's work, as it is kept and as it is handed in. docs/assignments.md describes both forms.

import { type Assignment, readAssignment, storedAssignment } from "./assignment";
import {
  amountOf,
  checkVersion,
  type Fields,
  fieldsOf,
  listOf,
  type Place,
  textOf,
} from "./checks";
import { writeCode } from "./code";

export const MAX_ANSWER = 5000;
export const MAX_NAME = 200;
const MAX_ATTEMPTS = 200;

export interface Effort {
  hints: number;
  refused: number;
  undone: number;
  sawSolution: boolean;
  seconds: number;
  /** Help that is neither a hint nor the solution. */
  helped?: true;
}

export interface Attempt extends Effort {
  start: string;
  moves: string;
  solved: boolean;
}

/** Attempts whose moves are gone. */
export interface Totals extends Effort {
  attempts: number;
  solved: number;
}

type Optional<Parts> = { readonly [name in keyof Parts]?: Parts[name] | undefined };

/** What a pupil has done in one step. */
export type Entry = Optional<{
  /** A prediction, an explanation or a recipe's cards. */
  answer: string;
  /** A prediction as it stood when the pupil saw it marked, if it has changed since. */
  first: string;
  attempts: readonly Attempt[];
  earlier: Totals;
  /** The best game, once it is no longer among the attempts. */
  kept: { moves: string; helped: boolean };
  /** The best game's result, where a platform had no room for its moves. It proves nothing. */
  noted: { moves: number; helped: boolean; points: number };
  /** A platform had no room for the end of the answer, or for the game in progress. */
  cut: boolean;

  // These three are never handed in.
  /** The pupil has seen whether the prediction is right. */
  marked: boolean;
  snapshot: string;
  /** The part of `earlier` that the snapshot's tower knows nothing of. */
  carried: Totals;
}>;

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

export function storedWork(work: KeptWork): object {
  return { version: 1, ...work };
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
  const steps = listOf(fields.steps, { field: "steps" }, count).map(readEntry);
  const pupil = cleanName(textOf(fields.pupil, { field: "pupil" }, MAX_NAME));
  const at = textOf(fields.at, { field: "at" }, 40);
  if (steps.length < count) throw new Error("Some steps are missing.");
  if (!pupil) throw new Error("The pupil's name is missing.");
  if (Number.isNaN(Date.parse(at))) throw new Error('"at" must be a date.');
  const revision = amountOf(fields.revision, { field: "revision" });
  return { pupil, id: textOf(fields.id, { field: "id" }, 40), revision, at, steps };
}

function readEntry(stored: unknown): Entry {
  const fields = fieldsOf(stored, "A step");
  const part = <Part>(
    name: string,
    read: (value: unknown, place: Place) => Part,
  ): Part | undefined =>
    fields[name] === undefined ? undefined : read(fields[name], { field: name });
  const answer = (value: unknown, place: Place): string => textOf(value, place, MAX_ANSWER);
  return {
    answer: part("answer", answer),
    first: part("first", answer),
    attempts: part("attempts", (list, place) => listOf(list, place, MAX_ATTEMPTS).map(readAttempt)),
    earlier: part("earlier", readTotals),
    kept: part("kept", (value, place) => {
      const { moves, helped } = fieldsOf(value, place);
      return { moves: textOf(moves, place), helped: Boolean(helped) };
    }),
    noted: part("noted", (value, place) => {
      const { moves, helped, points } = fieldsOf(value, place);
      return {
        moves: amountOf(moves, place),
        helped: Boolean(helped),
        points: amountOf(points, place),
      };
    }),
    cut: part("cut", Boolean),
    marked: part("marked", Boolean),
    snapshot: part("snapshot", textOf),
    carried: part("carried", readTotals),
  };
}

function readEffort(fields: Fields): Effort {
  return {
    hints: amountOf(fields.hints, { field: "hints" }),
    refused: amountOf(fields.refused, { field: "refused" }),
    undone: amountOf(fields.undone, { field: "undone" }),
    sawSolution: Boolean(fields.sawSolution),
    seconds: amountOf(fields.seconds, { field: "seconds" }),
    ...(fields.helped ? { helped: true } : {}),
  };
}

function readAttempt(stored: unknown): Attempt {
  const fields = fieldsOf(stored, "An attempt");
  const [start, moves] = [
    textOf(fields.start, { field: "start" }),
    textOf(fields.moves, { field: "moves" }),
  ];
  return { start, moves, solved: Boolean(fields.solved), ...readEffort(fields) };
}

function readTotals(stored: unknown, place: Place): Totals {
  const fields = fieldsOf(stored, place);
  const [attempts, solved] = [amountOf(fields.attempts, place), amountOf(fields.solved, place)];
  return { attempts, solved, ...readEffort(fields) };
}
