// Readers for the options that only the page needs. The puzzle's own are read in Rust.

import type { OptionFault } from "../../api/tower";

const MAX_CHARACTERS = 1000;

/** Worded like the core's errors: the option, the value, and what would be right. */
export function badOption(
  name: string,
  value: string,
  advice: string,
  fault: OptionFault["fault"] = "unreadable",
  limit?: number,
): Error {
  const shown = value.replace(/^(.{60}).+/su, "$1…");
  const error = new Error(`${name}="${shown}": ${advice}.`);
  return Object.assign(error, { option: name, value: shown, fault, limit: limit?.toString() });
}

export function readFlag(value: string | null | undefined, usual = false): boolean {
  return typeof value === "string"
    ? !/^\s*(false|0|no|off|none|nein|non|ne)\s*$/i.test(value)
    : usual;
}

/** An author's own words. A character is what a reader takes for one, be it a flag or a family. */
export function readText(name: string, value = ""): string {
  const fits =
    value.length <= MAX_CHARACTERS ||
    (value.length <= MAX_CHARACTERS * 20 &&
      [...new Intl.Segmenter().segment(value)].length <= MAX_CHARACTERS);
  if (fits) return value.trim();
  throw badOption(
    name,
    value,
    `use at most ${MAX_CHARACTERS} characters`,
    "too-long",
    MAX_CHARACTERS,
  );
}

/** The first choice is the default. */
export function readChoice<const Choice extends string>(
  name: string,
  value: string | null | undefined,
  choices: readonly [Choice, ...Choice[]],
): Choice {
  const text = value?.trim().toLowerCase() || choices[0];
  const choice = choices.find((known) => known === text);
  if (choice) return choice;
  throw badOption(name, value ?? "", `use one of ${choices.join(", ")}`);
}

/** Takes a decimal point or comma, but not "1,500" or "1.500", which could be thousands. */
export function readNumber(
  name: string,
  value: string | null | undefined,
  least: number,
  most: number,
): number | undefined {
  const text = value?.trim();
  if (!text) return undefined;
  const plain = /^(\d*[.,])?\d+$/.test(text) && !/^[1-9]\d*(,\d{3}|\.\d\d0)$/.test(text);
  const number = Number(text.replace(",", "."));
  if (plain && number >= least && number <= most) return number;
  throw badOption(
    name,
    text,
    `use a number from ${least} to ${most}, without grouping`,
    "out-of-range",
    most,
  );
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Anything thrown, as the plain data of `ionah-error`. */
export function faultOf(error: unknown): OptionFault {
  const {
    option = null,
    value = null,
    fault = null,
    limit = null,
  }: Partial<OptionFault> = Object(error);
  return { message: messageOf(error), option, value, fault, limit };
}
