// The tables in which a pupil notes a count for each height, on the screen and on paper.

import { towerName } from "./describe";
import { factsOf } from "./facts";
import type { Step } from "./format/assignment";
import type { PupilSpeaker } from "./words";

export interface NotebookPage {
  name: string;
  /** The lowest first, each with the indexes of the steps that play or predict it. */
  heights: [disks: number, steps: number[]][];
}

export const hasTower = ({ type }: Step): boolean => type === "puzzle" || type === "predict";

/** It begins or ends with a position of its own, so its count says nothing about its height. */
export function isArranged(step: Step): boolean {
  const { usualStart, puzzle } = factsOf(step);
  return !usualStart || Boolean(step.options.scramble || puzzle.goal?.includes("/"));
}

/** The same for steps that differ in nothing that changes a count but their height. */
export function towerOf(step: Step): string {
  const { puzzle, posts } = factsOf(step);
  if (isArranged(step)) return JSON.stringify(puzzle);
  const { kind, sides, bases = "", routes, goal } = puzzle;
  const goalMatters = routes !== "any" || /[^N]/.test(bases);
  return [kind, posts, sides, bases, routes, goalMatters && goal].join();
}

/** One for each tower. */
export function notebookPages(steps: readonly Step[], speaker: PupilSpeaker): NotebookPage[] {
  const pages = new Map<string, { name: string; heights: Map<number, number[]> }>();
  for (const [index, step] of steps.entries()) {
    if (!hasTower(step) || isArranged(step)) continue;
    const [key, facts] = [towerOf(step), factsOf(step)];
    const name = towerName(facts, speaker);
    const page = pages.get(key) ?? { name, heights: new Map<number, number[]>() };
    page.heights.set(facts.disks, [...(page.heights.get(facts.disks) ?? []), index]);
    pages.set(key, page);
  }
  return [...pages.values()].map(({ name, heights }) => ({
    name,
    heights: [...heights].sort(([low], [high]) => low - high),
  }));
}
