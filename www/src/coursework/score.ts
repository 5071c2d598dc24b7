import type { Mark } from "../core/extras";

export interface Score {
  points: number;
  worth: number;
  /** 0 if there is nothing to win. */
  percent: number;
}

export function scoreOf(marks: readonly Mark[]): Score {
  const points = marks.reduce((sum, mark) => sum + mark.points, 0);
  const worth = marks.reduce((sum, mark) => sum + mark.worth, 0);
  return { points, worth, percent: worth && (100 * points) / worth };
}
