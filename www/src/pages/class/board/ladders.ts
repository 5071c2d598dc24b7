// A lesson's towers height by height, and the class's counts at each. The core knows every number.

import { factsOf, questionOf } from "../../../coursework/facts";
import type { Assignment, Step } from "../../../coursework/format/assignment";
import { scrambleName } from "../../../coursework/format/work";
import { hasTower, isArranged, towerOf } from "../../../coursework/notebook";
import { answerAt, type Paper, type Pile } from "../roster";
import { isTooFew } from "../typed";

export interface Rung {
  disks: number;
  /** Null if there is no way, or nobody knows. */
  fewest: bigint | null;
  step: Step;
  /** The index of the step that plays this height. Without one it is only predicted. */
  played: number | undefined;
}

export interface Ladder {
  /** Its first step. */
  step: Step;
  /** It begins or ends with a position of its own, so it has just the one height. */
  arranged: boolean;
  /** The plain tower, whose counts double. */
  plain: boolean;
  rungs: Rung[];
}

/** A taller tower's count would not fit its column. */
const TALLEST_PREDICTED = 10;
/** The doubling takes some heights in a row to be seen, whichever the lesson has. */
const PATTERN_HEIGHTS = [2, 3, 4, 5];

export function isOn({ step: first }: Pick<Ladder, "step">, step: Step): boolean {
  return hasTower(step) && towerOf(step) === towerOf(first);
}

export const playedOn = ({ rungs }: Ladder): Rung[] =>
  rungs.filter(({ played }) => played !== undefined);

export function rungOf(kind: string | undefined, disks: number): Rung {
  const step: Step = { type: "predict", options: { kind, disks: `${disks}` }, task: "" };
  return { disks, fewest: factsOf(step).fewest, step, played: undefined };
}

function ladderOf(first: Step, steps: readonly Step[]): Ladder {
  const rungs = new Map<number, Rung>();
  for (const [index, step] of steps.entries()) {
    if (!isOn({ step: first }, step)) continue;
    const { disks, fewest } = factsOf(step);
    const played = step.type === "puzzle" ? index : undefined;
    if (played === undefined && disks > TALLEST_PREDICTED) continue;
    if (rungs.get(disks)?.played === undefined) rungs.set(disks, { disks, fewest, step, played });
  }
  const { puzzle, posts } = factsOf(first);
  const arranged = isArranged(first);
  const plain = !arranged && puzzle.kind !== "magnetic" && posts === 3 && puzzle.routes === "any";
  return { step: first, arranged, plain, rungs: byHeight([...rungs.values()]) };
}

const byHeight = (rungs: Rung[]): Rung[] => rungs.sort((one, other) => one.disks - other.disks);

/** The one with the most heights first. A lesson with no tower gets the usual one. */
export function laddersOf({ steps }: Assignment): [Ladder, ...Ladder[]] {
  const firsts = steps.filter(
    (step) => hasTower(step) && steps.find((other) => isOn({ step }, other)) === step,
  );
  const { step } = rungOf("ionah", 3);
  const [main = ladderOf(step, [step]), ...others] = firsts
    .map((first) => ladderOf(first, steps))
    .filter(({ rungs }) => rungs.length > 0)
    .sort((one, other) => other.rungs.length - one.rungs.length);
  return [main, ...others];
}

/** A plain ladder's rungs, with those that its pattern needs. */
export function patternOf({ step, rungs }: Ladder): Rung[] {
  const lacking = PATTERN_HEIGHTS.filter((height) => !rungs.some(({ disks }) => disks === height));
  return byHeight([...rungs, ...lacking.map((disks) => rungOf(step.options.kind, disks))]);
}

export interface Dot {
  count: bigint;
  kind: "played" | "helped" | "typed" | "doubtful" | "predicted";
  paper: Paper;
  step: number;
  /** Its place among the step's games, if there are moves to replay. */
  game?: number;
}

const isOwn = ({ kind }: Dot): boolean => kind === "played" || kind === "typed";

function byCount(one: Dot, other: Dot): number {
  return Number(one.count - other.count) || other.kind.localeCompare(one.kind);
}

function dotOf(paper: Paper, index: number): Dot | undefined {
  const answer = answerAt(paper, index);
  if (!answer) return undefined;
  const { step, mark, typed } = answer;
  const whose = { paper, step: index };
  if (mark.predicted !== null) return { ...whose, count: mark.predicted, kind: "predicted" };
  if (!mark.best) return undefined;
  const count = BigInt(mark.best.moves);
  if (typed) return { ...whose, count, kind: isTooFew(step, count) ? "doubtful" : "typed" };
  const game = mark.bestGame ?? 0;
  if (!mark.best.helped) return { ...whose, count, kind: "played", game };
  // A shorter game with help must not hide the pair's own.
  const unaided = mark.games.filter(({ sound, help }) => sound && !help);
  const attempts = unaided.map(({ attempt }) => attempt);
  const own = questionOf(step, scrambleName(paper.handIn)).mark({ attempts }, false);
  const ownGame = unaided[own.bestGame ?? -1];
  if (!own.best || !ownGame) return { ...whose, count, kind: "helped", game };
  const place = mark.games.indexOf(ownGame);
  return { ...whose, count: BigInt(own.best.moves), kind: "played", game: place };
}

/** Each pair's best, the lowest first. At a height that nobody plays, each pair's prediction. */
export function dotsOf(pile: Pile | undefined, { step: asked, disks }: Rung): Dot[] {
  const fits = (step: Step): boolean =>
    step.type === asked.type && isOn({ step: asked }, step) && factsOf(step).disks === disks;
  const dots = pile?.rows.flatMap(({ latest }) => {
    const { steps } = latest.handIn.assignment;
    const all = steps.flatMap((step, index) => (fits(step) && dotOf(latest, index)) || []);
    all.sort(byCount);
    return all.find(isOwn) ?? all[0] ?? [];
  });
  return dots?.sort(byCount) ?? [];
}

/** The dots that hold the class's record: none with help, and none that cannot be true. */
export function recordHolders(dots: readonly Dot[]): Dot[] {
  const own = dots.filter(isOwn);
  return own.filter(({ count }) => count === own[0]?.count);
}
