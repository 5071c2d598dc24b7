// Arguments and results that `Puzzle` and the element have in common.

import type { Move, MoveResult } from "../api/tower";
import type { Happening } from "./tower";

export function moveText(move: string | Pick<Move, "from" | "to">): string {
  return typeof move === "object" && move !== null ? `${move.from}${move.to}` : String(move);
}

export function moveResult([outcome]: readonly Happening[]): MoveResult {
  if (outcome?.type === "moved") return { ok: true, move: outcome.detail };
  if (outcome?.type === "refused") return { ok: false, reason: outcome.detail[1] };
  throw new Error("The move was neither made nor refused.");
}

export function hintIn(happenings: readonly Happening[]): Move | null {
  return happenings.find((happening) => happening.type === "hinted")?.detail ?? null;
}

/** A float past 2^53 has already lost the move that was meant. */
export function exactIndex(index: bigint | number | string): bigint {
  const exact = typeof index === "string" ? /^\d{1,40}$/.test(index) : Number.isSafeInteger(index);
  if (typeof index === "bigint" || exact) return BigInt(index);
  throw new RangeError(`The index ${String(index)} is not exact: use a bigint or a safe integer.`);
}
