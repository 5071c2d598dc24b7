// What the core knows about a step before anyone has worked on it.

import { type StepFacts, stepFacts } from "../core/extras";
import { badOption, faultOf, readChoice } from "../kit/element/option-values";
import { inStep } from "./flaws";
import { type Assignment, OWN_SEED, type Step, type StepOptions } from "./format/assignment";
import { fingerprint } from "./format/code";
import { nameKey } from "./format/work";

export const MAX_RECIPE_DISKS = 8;
const REMEMBERED = 200;
/** On four or five posts, a question takes a search. */
const known = new Map<string, StepFacts>();

export function hasOwnScramble({ options }: Step): boolean {
  return options.seed?.toLowerCase() === OWN_SEED;
}

/** The step's options for one pupil. */
export function optionsFor(step: Step, pupil: string): StepOptions {
  if (!hasOwnScramble(step)) return step.options;
  return { ...step.options, seed: String(Number.parseInt(fingerprint(nameKey(pupil)), 16)) };
}

/** Throws for a bad option. Not for an explanation, which has no puzzle. */
export function factsOf(step: Step): StepFacts {
  const usual = step.type === "recipe" && { disks: "3" };
  const options = { ...usual, ...optionsFor(step, "") };
  const key = JSON.stringify(options);
  const facts = known.get(key) ?? stepFacts(options);
  if (known.size >= REMEMBERED) known.clear();
  known.set(key, facts);
  return facts;
}

export function helpOf({ options }: Step): "full" | "hints" | "none" {
  return readChoice("help", options.help, ["full", "hints", "none"]);
}

export function checkStep(step: Step): void {
  if (step.type === "recipe") readChoice("kind", step.options.kind, ["ionah", "hanoi"]);
  const disks = step.type === "explain" ? 0 : factsOf(step).disks;
  if (step.type === "recipe" && disks > MAX_RECIPE_DISKS) {
    const advice = `use a whole number from 1 to ${MAX_RECIPE_DISKS}`;
    throw badOption("disks", String(disks), advice, "out-of-range");
  }
  helpOf(step);
}

/** Throws the first bad option, with its step. */
export function checkSteps({ steps }: Assignment): void {
  for (const [index, step] of steps.entries()) {
    try {
      checkStep(step);
    } catch (error) {
      const { message, ...fault } = faultOf(error);
      throw inStep(Object.assign(new Error(`Step ${index + 1}: ${message}`), fault), index);
    }
  }
}

/**
 * The predictions, earlier or later, whose answer this step would show if it showed its counts.
 * A recipe's counts are those of the plain tower at every height.
 */
export function predictionsAnsweredBy(steps: readonly Step[], step: Step): number[] {
  const shows = ({ fewest, disks, puzzle }: StepFacts): boolean => {
    if (fewest === null) return false;
    if (step.type === "recipe") return (fewest & (fewest + 1n)) === 0n;
    if (step.type !== "puzzle") return false;
    const own = factsOf(step);
    const alike = (own.puzzle.kind === "magnetic") === (puzzle.kind === "magnetic");
    // The chapters of "Show me" are the counts of smaller towers.
    return own.fewest === fewest || (helpOf(step) === "full" && alike && own.disks > disks);
  };
  return steps.flatMap((other, index) =>
    other.type === "predict" && shows(factsOf(other)) ? [index] : [],
  );
}

/** The position at which this pupil's puzzle starts. */
export function startFor(step: Step, pupil: string): string {
  return factsOf({ ...step, options: optionsFor(step, pupil) }).puzzle.start ?? "";
}
