import { readCount } from "../../../core/extras";
import { badOption } from "../../../kit/element/option-values";
import type { Context } from "./context";
import { cursor } from "./cursor";
import { gameOf, optionsOf, type Subject, solved } from "./subject";

/** A whole number from 1 to `most`, written as the tower's options may be. */
export function readWhole(context: Context, name: string, most: number, usual: number): number {
  const text = context.option(name);
  const count = text ? readCount(text, BigInt(most)) : usual;
  if (count) return Number(count);
  throw badOption(name, text, `use a whole number from 1 to ${most}`, "out-of-range");
}

/** The tied tower's height, which may be past `most`; else the `disks` option, which may not. */
export function readHeight(context: Context, most: number, usual: number): number {
  return context.tower?.facts.disks ?? readWhole(context, "disks", most, usual);
}

/** 1, 2 … `last`. */
export function upTo(last: number): number[] {
  return Array.from({ length: last }, (_, index) => index + 1);
}

const OWN_PUZZLE = ["kind", "disks", "bases"];
/** The options that an untied figure of a movie takes. */
export const MOVIE_OPTIONS = [...OWN_PUZZLE, "algorithm"];

/** The tied tower, else the solution that the figure's options name, with a cursor of its own. */
export function movieOf(context: Context): Subject {
  const { cache, tower, option } = context;
  if (tower) return tower;
  const movie = solved(cache, gameOf(cache, optionsOf(OWN_PUZZLE, option)), option("algorithm"));
  const [made, seek] = cursor(context, `at ${MOVIE_OPTIONS.map(option)}`, movie.shown.length());
  return { ...movie, made, seek };
}
