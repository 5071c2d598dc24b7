import { readCount } from "../../../core/extras";
import type { Context } from "./context";

export const MOST_COUNT = 2n ** 128n - 1n;

export function atMost(count: bigint, most: bigint): bigint {
  return count > most ? most : count;
}

export function chosenCount({ chosen }: Context, name: string): bigint | undefined {
  return readCount(chosen(name) ?? "", MOST_COUNT);
}

/** A move number: the tied tower's, else the choice of this name. A game cannot be made to jump. */
export function cursor(
  context: Context,
  name: string,
  longest: bigint,
): [at: bigint, seek: ((at: bigint) => void) | undefined] {
  const { tower, choose } = context;
  const at = atMost(tower?.made ?? chosenCount(context, name) ?? 0n, longest);
  return [at, tower ? tower.seek : (to) => choose({ [name]: to })];
}
