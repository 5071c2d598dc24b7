import { readCount } from "../../../core/extras";
import { badOption } from "../../../kit/element/option-values";
import type { Context } from "./context";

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
