// Stored JSON comes from anywhere. Each reader returns a value of its type or throws what is wrong.

import { flawed } from "../flaws";

export type Fields = Readonly<Record<string, unknown>>;

/** A format that only a later release can read. */
export class NewerVersion extends Error {}

/** A field of the JSON, or in English a thing that has no name there. */
export type Place = { field: string; within?: string } | string;

export function nameOf(place: Place): string {
  if (typeof place === "string") return place;
  return place.within ? `${place.within}: ${fieldOf(place)}` : fieldOf(place);
}

const fieldOf = (place: Place): string => (typeof place === "string" ? "" : `"${place.field}"`);

function misshapen(place: Place, complaint: string): Error {
  const field = fieldOf(place);
  const word = field ? "assignmentFlawField" : "assignmentFlawForm";
  return flawed(new Error(`${nameOf(place)} ${complaint}.`), { word, field });
}

function overLimit(place: Place, complaint: string, limit: number): RangeError {
  const error = new RangeError(`${nameOf(place)} ${complaint}.`);
  return flawed(error, { word: "assignmentFlawLimit", field: fieldOf(place), limit });
}

export function fieldsOf(value: unknown, place: Place): Fields {
  if (typeof value === "object" && value !== null && !Array.isArray(value)) return value as Fields;
  throw misshapen(place, "must be an object");
}

export function listOf(value: unknown, place: Place, most: number): readonly unknown[] {
  if (!Array.isArray(value)) throw misshapen(place, "must be a list");
  if (value.length <= most) return value;
  throw overLimit(place, `has ${value.length} entries; the limit is ${most}`, most);
}

/** Characters as people count them: an emoji is one. */
export function isWithin(text: string, most: number): boolean {
  return text.length <= most || (text.length <= 2 * most && [...text].length <= most);
}

/** A missing text is blank. */
export function textOf(value: unknown, place: Place, most = Number.POSITIVE_INFINITY): string {
  const text = value ?? "";
  if (typeof text !== "string") throw misshapen(place, "must be text");
  if (isWithin(text, most)) return text;
  throw overLimit(place, `is longer than the limit of ${most} characters`, most);
}

/** A missing amount is 0. */
export function amountOf(value: unknown, place: Place): number {
  const amount = value ?? 0;
  if (typeof amount === "number" && amount >= 0 && amount <= 1e12) return amount;
  throw misshapen(place, "must be a number from 0 up");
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
