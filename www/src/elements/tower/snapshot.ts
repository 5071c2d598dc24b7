// A game and its record as JSON. The core writes and checks every field.

import type { Attempt, TowerRecord } from "../../api/tower";
import type { Command, Exhibit, Line } from "../../core/tower";

/** More than the core ever lists. */
export const ALL_MOVES = 2 ** 30;

export function snapshotOf(exhibit: Exhibit, mostMoves = ALL_MOVES): string {
  return JSON.stringify(exhibit.snapshot(mostMoves), (name, value: unknown) =>
    name === "version" || value === "true" || value === "false" ? JSON.parse(String(value)) : value,
  );
}

/** Throws if the text is no JSON. */
export function restoring(snapshot: string): Command {
  const fields = Object.entries(JSON.parse(snapshot) ?? {}).map(([name, value]) => [
    name,
    String(value),
  ]);
  return { type: "restore", fields: Object.fromEntries(fields) };
}

function tallyOf({
  hints,
  refused,
  undone,
  sawSolution,
  milliseconds,
  helped,
}: Line): Omit<Attempt, "start" | "moves" | "solved"> {
  const unexplained = helped && !hints && !sawSolution;
  const seconds = Math.round(milliseconds / 100) / 10;
  return { hints, refused, undone, sawSolution, seconds, ...(unexplained && { helped }) };
}

export function recordOf(exhibit: Exhibit): TowerRecord {
  const [totals, ...lines] = exhibit.record();
  const attempts = lines.map((line) => ({
    start: line.start,
    moves: line.moves,
    solved: line.solved > 0,
    ...tallyOf(line),
    ...(line.count > 0 && { unlisted: line.count }),
  }));
  if (!totals?.count && !totals?.helped) return { attempts };
  return {
    attempts,
    earlier: { attempts: totals.count, solved: totals.solved, ...tallyOf(totals) },
  };
}
