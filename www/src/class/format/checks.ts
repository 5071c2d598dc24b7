// Stored JSON comes from anywhere. Each reader returns a value of its type or throws what is wrong.

import { flawed } from "../flaws";

export type Fields = Readonly<Record<string, unknown>>;

/** A format that only a later release can read. */
export class NewerVersion extends Error {}

/** `what` is English, and has the name of its field in quotes if it is one. */
const fieldIn = (what: string): string => /"\w+"/.exec(what)?.[0] ?? "";

function misshapen(what: string, complaint: string): Error {
  const field = fieldIn(what);
  const word = field ? "assignmentFlawField" : "assignmentFlawForm";
  return flawed(new Error(`${what} ${complaint}.`), { word, field });
}

function overLimit(what: string, complaint: string, limit: number): RangeError {
  const error = new RangeError(`${what} ${complaint}.`);
  return flawed(error, { word: "assignmentFlawLimit", field: fieldIn(what), limit });
}

export function fieldsOf(value: unknown, what: string): Fields {
  if (typeof value === "object" && value !== null && !Array.isArray(value)) return value as Fields;
  throw misshapen(what, "must be an object");
}

export function listOf(value: unknown, what: string, most: number): readonly unknown[] {
  if (!Array.isArray(value)) throw misshapen(what, "must be a list");
  if (value.length <= most) return value;
  throw overLimit(what, `has ${value.length} entries; the limit is ${most}`, most);
}

/** Characters as people count them: an emoji is one. */
export function isWithin(text: string, most: number): boolean {
  return text.length <= most || (text.length <= 2 * most && [...text].length <= most);
}

/** A missing text is blank. */
export function textOf(value: unknown, what: string, most = Number.POSITIVE_INFINITY): string {
  const text = value ?? "";
  if (typeof text !== "string") throw misshapen(what, "must be text");
  if (isWithin(text, most)) return text;
  throw overLimit(what, `is longer than the limit of ${most} characters`, most);
}

/** A missing amount is 0. */
export function amountOf(value: unknown, what: string): number {
  const amount = value ?? 0;
  if (typeof amount === "number" && amount >= 0 && amount <= 1e12) return amount;
  throw misshapen(what, "must be a number from 0 up");
}

export function checkVersion({ version }: Fields, what: string): void {
  if (typeof version === "number" && version > 1) {
    const message = `${what} has version ${version}, which needs a later release of Ionah.`;
    throw flawed(new NewerVersion(message), { word: "assignmentFlawNewer" });
  }
  if (version === 1) return;
  throw flawed(new Error(`${what} needs "version": 1.`), {
    word: "assignmentFlawField",
    field: '"version": 1',
  });
}
