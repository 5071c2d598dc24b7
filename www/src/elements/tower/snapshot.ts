// A game and its record as JSON. The core writes and checks every field.

import type { Command, Exhibit } from "../../core/tower";

/** More than the core ever lists. */
export const ALL_MOVES = 2 ** 30;

export function snapshotOf(exhibit: Exhibit, mostMoves = ALL_MOVES): string {
  return JSON.stringify(exhibit.snapshot(mostMoves));
}

/** Throws if the text is no JSON. */
export function restoring(snapshot: string): Command {
  return { type: "restore", snapshot: JSON.parse(snapshot) };
}
