// What could not be used, whose it may be, and which good one takes its place.

import { nameKey } from "../../coursework/format/work";
import type { Arrival } from "./arrival";

export const FAULTS = [
  "damaged",
  "newer",
  "oversized",
  "noHandIn",
  "media",
  "assignmentItself",
  "badZip",
  "locked",
  "unreadable",
] as const;

export interface Problem {
  source: string;
  fault: (typeof FAULTS)[number];
  /** Whose it seems to be, and which state of which piece of work. */
  pupil?: string | undefined;
  id?: string | undefined;
  revision?: number;
}

/** It was a hand-in, so a pupil's work is missing from the table. */
export function isHandIn({ fault }: Problem): boolean {
  return fault === "damaged" || fault === "newer" || fault === "oversized";
}

/** A problem and a hand-in that share a clue may be one pupil's. */
export function cluesOf({ id, pupil, source }: Problem): string[] {
  return [...(id ? [`work ${id}`] : []), pupil ? `name ${nameKey(pupil)}` : `file ${source}`];
}

export function cluesIn({ handIn: { id, pupil }, source }: Arrival): string[] {
  return [`work ${id}`, `name ${nameKey(pupil)}`, `file ${source}`];
}

/**
 * The problems that no hand-in has mended. The same work does that if it is as far on. Where a
 * problem does not tell its work, one of the `later` hand-ins with its name has to do.
 */
export function stillOpen(
  problems: readonly Problem[],
  all: readonly Arrival[],
  later: readonly Arrival[],
): Problem[] {
  const reached = new Map<string, number>();
  for (const { handIn } of all)
    reached.set(handIn.id, Math.max(handIn.revision, reached.get(handIn.id) ?? 0));
  const clues = new Set(later.flatMap(cluesIn));
  return problems.filter((problem) => {
    const { id, revision = 0 } = problem;
    return id ? (reached.get(id) ?? -1) < revision : !cluesOf(problem).some((it) => clues.has(it));
  });
}
