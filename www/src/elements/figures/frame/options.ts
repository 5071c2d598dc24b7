import type { OptionTexts } from "../../../api/tower";
import { readCount } from "../../../core/extras";
import { badOption } from "../../../kit/element/option-values";
import type { Context } from "./context";
import { gameOf, type Subject } from "./subject";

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

/** The figure's options of these names. */
export function optionsOf(context: Context, names: readonly string[]): OptionTexts {
  return Object.fromEntries(names.map((name) => [name, context.option(name)]));
}

const OWN_PUZZLE = ["kind", "disks", "bases"];
/** The options that an untied figure of a movie takes. */
export const MOVIE_OPTIONS = [...OWN_PUZZLE, "algorithm"];

/** The tied tower, else the solution that the figure's options name, with a cursor of its own. */
export function movieOf(context: Context): Subject {
  if (context.tower) return context.tower;
  const { cache } = context;
  const own = gameOf(cache, optionsOf(context, OWN_PUZZLE));
  const algorithm = context.option("algorithm") || own.facts.usualAlgorithm;
  const key = [own.options, algorithm];
  const solution = cache.keep(["movie", key], () => own.puzzle.solution(algorithm));
  const cursor = cache.keep(["cursor", key], () => ({ made: 0n }));
  return {
    ...own,
    shown: solution ?? own.puzzle,
    name: solution ? algorithm.toLowerCase() : "game",
    made: cursor.made,
    seek: (at) => context.redraw(() => (cursor.made = at)),
  };
}
