// What the core knows about a step before anyone has worked on it.

import { Question, type StepFacts } from "../core/extras";
import { badOption, faultOf, readChoice } from "../kit/element/option-values";
import { inStep } from "./flaws";
import { type Assignment, OWN_SEED, type Step, type StepOptions } from "./format/assignment";
import { fingerprint } from "./format/code";
import { nameKey } from "./format/work";

export const MAX_RECIPE_DISKS = 8;
const REMEMBERED = 200;
/** On four or five posts, a question takes a search. */
const known = new Map<string, { question: Question; facts?: StepFacts }>();

export function hasOwnScramble({ options }: Step): boolean {
  return options.seed?.toLowerCase() === OWN_SEED;
}

/** The step's options for one pupil. */
export function optionsFor(step: Step, pupil: string): StepOptions {
  if (!hasOwnScramble(step)) return step.options;
  return { ...step.options, seed: String(Number.parseInt(fingerprint(nameKey(pupil)), 16)) };
}

function lookUp(step: Step, pupil: string): { question: Question; facts?: StepFacts } {
  const usual = step.type === "recipe" && { disks: "3" };
  const options = { ...usual, ...optionsFor(step, pupil) };
  const key = JSON.stringify([step.type, options]);
  const found = known.get(key) ?? { question: new Question(step.type, options) };
  if (known.size >= REMEMBERED) known.clear();
  known.set(key, found);
  return found;
}

/** It marks the step. Throws for a bad option. */
export function questionOf(step: Step, pupil = ""): Question {
  return lookUp(step, pupil).question;
}

export function factsOf(step: Step, pupil = ""): StepFacts {
  const found = lookUp(step, pupil);
  found.facts ??= found.question.facts();
  return found.facts;
}

export function helpOf({ options }: Step): "full" | "hints" | "none" {
  return readChoice("help", options.help, ["full", "hints", "none"]);
}

export function checkStep(step: Step): void {
  if (step.type === "recipe") readChoice("kind", step.options.kind, ["ionah", "hanoi"]);
  const { disks } = factsOf(step);
  if (step.type === "recipe" && disks > MAX_RECIPE_DISKS) {
    const advice = `use a whole number from 1 to ${MAX_RECIPE_DISKS}`;
    throw badOption("disks", String(disks), advice, "out-of-range");
  }
  helpOf(step);
}

export function isSound(step: Step): boolean {
  try {
    checkStep(step);
    return true;
  } catch {
    return false;
  }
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

/** The predictions, earlier or later, whose answer this step would show if it showed its counts. */
export function predictionsAnsweredBy(steps: readonly Step[], step: Step): number[] {
  const [own, withShowMe] = [questionOf(step), helpOf(step) === "full"];
  return steps.flatMap((other, index) =>
    own.givesAway(questionOf(other), withShowMe) ? [index] : [],
  );
}
