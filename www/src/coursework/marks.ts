// Marks, from the core. The pupil's page, the platform's score and the class table all ask here.

import {
  type GamesReport,
  markGames,
  predictionPoints,
  readPrediction,
  recipePoints,
} from "../core/extras";
import { effortOf, hadHelp } from "./effort";
import { factsOf, optionsFor } from "./facts";
import type { Step } from "./format/assignment";
import type { Entry } from "./format/work";

const FULL_POINTS = 2;

/** An attempt as the core was asked to play it. */
export interface Game {
  /** Blank for the puzzle's own. */
  start: string;
  moves: string;
  solved: boolean;
  helped: boolean;
}

export interface Mark {
  /** There is a solve, an answer that can be read, or a recipe that works. */
  done: boolean;
  points: number;
  /** 0 where only a teacher can judge. */
  worth: number;
  /** The report's numbers of attempts count in `games`. */
  puzzle?: GamesReport & { games: Game[] };
  predicted?: bigint | undefined;
}

function worthOf(step: Step): number {
  if (step.type === "explain") return 0;
  const { fewest, noWay } = factsOf(step);
  const open = noWay || (step.type === "predict" ? fewest === null : fewest === 0n);
  return open ? 0 : FULL_POINTS;
}

export function markStep(step: Step, entry: Entry, pupil: string): Mark {
  const worth = worthOf(step);
  const answer = entry.answer ?? "";
  const answered = answer.trim() !== "";
  if (step.type === "explain") return { done: answered, points: 0, worth };
  if (step.type === "recipe") {
    const points = recipePoints(answer);
    return { done: points > 0, points, worth };
  }
  if (step.type === "predict") {
    const { disks, fewest } = factsOf(step);
    const predicted = readPrediction(answer, disks);
    if (fewest === null) return { done: answered, points: 0, worth, predicted };
    const corrected = entry.first !== undefined && readPrediction(entry.first, disks) !== fewest;
    const points = predictionPoints(predicted, fewest, corrected);
    return { done: predicted !== undefined, points, worth, predicted };
  }
  const games = gamesOf(entry);
  const texts = games.map(({ solved, helped, ...game }) => ({
    ...game,
    solved: solved ? "true" : "",
    helped: helped ? "true" : "",
  }));
  const report = markGames(optionsFor(step, pupil), texts);
  const tried = report.fewest === 0n || effortOf(entry).attempts > 0;
  const done = worth ? report.best !== null : tried;
  return { done, points: worth && report.points, worth, puzzle: { ...report, games } };
}

/** Oldest first. Folded attempts stand as one without moves, so that their help still counts. */
function gamesOf({ kept, earlier, attempts = [] }: Entry): Game[] {
  return [
    ...(kept ? [{ start: "", solved: true, ...kept }] : []),
    ...(earlier ? [{ start: "", moves: "", solved: false, helped: hadHelp(earlier) }] : []),
    ...attempts.map((attempt) => {
      const { start, moves, solved } = attempt;
      return { start, moves, solved, helped: hadHelp(attempt) };
    }),
  ];
}

/** The best game as an entry keeps it. */
export function bestGameOf({ puzzle }: Mark): Entry["kept"] {
  const game = puzzle?.best && puzzle.games[puzzle.best.attempt];
  return game && puzzle?.best ? { moves: game.moves, helped: puzzle.best.helped } : undefined;
}

export interface Score {
  points: number;
  worth: number;
}

export function scoreOf(marks: readonly Score[]): Score {
  return {
    points: marks.reduce((sum, mark) => sum + mark.points, 0),
    worth: marks.reduce((sum, mark) => sum + mark.worth, 0),
  };
}
