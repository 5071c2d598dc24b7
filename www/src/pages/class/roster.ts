// Sorts hand-ins into assignments and pupils, and marks them.

import type { Mark } from "../../core/extras";
import { checkSteps, questionOf } from "../../coursework/facts";
import { type Assignment, identityOf, idOf } from "../../coursework/format/assignment";
import { nameKey } from "../../coursework/format/work";
import type { Arrival } from "./intake";

export interface Paper extends Arrival {
  /** By step; empty until its assignment has been marked. */
  marks: Mark[];
  /** How often this very code came. */
  copies: number;
}

/** One piece of work. */
export interface Row {
  latest: Paper;
  /** Newest first. */
  earlier: Paper[];
  /** Which of how many separate pieces of work under this name it is, if there are several. */
  namesake?: { number: number; total: number };
  /** Other names under which the same piece of work was handed in. */
  aliases: string[];
}

export interface Pile {
  id: string;
  assignment: Assignment;
  rows: Row[];
}

function grouped<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key) ?? [];
    group.push(item);
    groups.set(key, group);
  }
  return [...groups.values()];
}

/** The assignment with the most pupils first. */
export function pilesOf(papers: Iterable<Paper>): Pile[] {
  const piles = grouped(papers, ({ handIn }) => identityOf(handIn.assignment)).flatMap((own) => {
    const assignment = own[0]?.handIn.assignment;
    return assignment ? [{ id: idOf(assignment), assignment, rows: rowsOf(own) }] : [];
  });
  return piles.sort((one, other) => other.rows.length - one.rows.length);
}

function rowsOf(papers: readonly Paper[]): Row[] {
  const newer = ({ handIn: one }: Paper, { handIn: other }: Paper): number =>
    other.revision - one.revision || Date.parse(other.at) - Date.parse(one.at);
  const works = grouped(papers, ({ handIn }) => `${handIn.id} ${nameKey(handIn.pupil)}`);
  const rows = works.flatMap((work): Row[] => {
    const [latest, ...earlier] = work.sort(newer);
    return latest ? [{ latest, earlier, aliases: [] }] : [];
  });
  for (const named of grouped(rows, ({ latest }) => nameKey(latest.handIn.pupil))) {
    if (named.length === 1) continue;
    for (const [index, row] of named.entries())
      row.namesake = { number: index + 1, total: named.length };
  }
  for (const same of grouped(rows, ({ latest }) => latest.handIn.id)) {
    for (const row of same) {
      const others = same.slice(0, 4).filter((other) => other !== row);
      row.aliases = others.map(({ latest }) => latest.handIn.pupil);
    }
  }
  return rows;
}

/**
 * Step by step, not pupil by pupil, so that all share each step's search. Throws if the
 * assignment has a step that is no puzzle.
 */
export async function markPile(
  { assignment, rows }: Pile,
  pause: () => Promise<void>,
): Promise<void> {
  checkSteps(assignment);
  const papers = rows.flatMap(({ latest, earlier }) => [latest, ...earlier]);
  for (const [index, step] of assignment.steps.entries()) {
    for (const { marks, handIn } of papers) {
      marks[index] ??= questionOf(step, handIn.pupil).mark(handIn.steps[index] ?? {}, false);
      await pause();
    }
  }
}
