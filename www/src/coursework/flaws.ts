// What is wrong with an assignment: in English for a page's scripts, and in a pupil's own language.

import { faultOf } from "../kit/element/option-values";
import type { PupilSpeaker, PupilWord } from "./words";

export interface Flaw {
  word: Extract<PupilWord, `assignmentFlaw${string}`>;
  /** These two are as they stand in the JSON, in any language. */
  field?: string;
  known?: string;
  limit?: number;
}

interface Flawed {
  flaw?: Flaw;
  /** From 1. */
  step?: number;
}

export function flawed<Thrown extends Error>(error: Thrown, flaw: Flaw): Thrown {
  return Object.assign(error, { flaw } satisfies Flawed);
}

export function inStep(error: unknown, index: number): unknown {
  return Object.assign(Object(error), { step: index + 1 } satisfies Flawed);
}

/** The English message says the most, so whoever reads English gets that. */
export function flawText(error: unknown, speaker: PupilSpeaker): string {
  const { message, option, value } = faultOf(error);
  if (/^en\b/.test(speaker.lang)) return message;
  const usual: Flaw = option
    ? { word: "assignmentFlawValue", field: `${option}="${value}"` }
    : { word: "assignmentFlawForm" };
  const { flaw = usual, step }: Flawed = Object(error);
  const { word, field = "", known = "", limit = 0 } = flaw;
  const text = speaker.say(word, { field: leftToRight(field), known: leftToRight(known), limit });
  return step ? speaker.say("assignmentFlawStep", { number: step, flaw: text }) : text;
}

function leftToRight(text: string): string {
  return `\u2066${text}\u2069`;
}
