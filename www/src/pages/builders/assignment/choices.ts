// The assignment being made, and how it stands in the address.

import {
  type Assignment,
  readAssignment,
  type Step,
  type StepOptions,
  type StepType,
} from "../../../coursework/format/assignment";
import { readCode } from "../../../coursework/format/code";
import { codeOf } from "../../../coursework/format/files";
import type { Form } from "../../shell/draft";
import { pageLanguage } from "../../shell/languages";
import { nameIn, readyMade } from "./starting-points";

export interface Choices {
  readonly assignment: Assignment;
  /** The one that is open and in the preview. */
  readonly step: number;
  /** Where the hosted copy lives, and the language of the builder itself. */
  readonly address?: string | undefined;
  readonly page?: string | undefined;
}

export const FORM: Form<Choices> = {
  names: ["code", "from", "step", "address", "page"],
  prose: ["code", "address"],
  read({ code, from, step, address, page }) {
    const assignment = code
      ? // Words past the limit get a warning, and are kept until they are shortened.
        readAssignment(readCode("ASSIGNMENT", code), Number.POSITIVE_INFINITY)
      : readyMade(from ?? nameIn(pageLanguage(page), "first-lesson"));
    const open = Number(step) - 1;
    return { assignment, step: open in assignment.steps ? open : 0, address, page };
  },
  write({ assignment, step, address, page }) {
    return { page, address, step: String(step + 1), code: codeOf(assignment) };
  },
};

/** A new step goes on with the tower before it: a puzzle or a prediction is one disk taller. */
export function stepAfter(before: readonly Step[], type: StepType): Step {
  const last = before.findLast((step) => step.type === "puzzle" || step.type === "predict");
  const { kind = "ionah", disks, posts, sides, bases, routes }: StepOptions = last?.options ?? {};
  const tried = last?.type === "predict" && type === "puzzle";
  const height = String(Math.min((Number(disks) || 2) + (tried ? 0 : 1), 64));
  const tower = { kind, disks: height, posts, sides, bases, routes };
  const options = {
    puzzle: { ...tower, help: "hints" },
    predict: tower,
    explain: {},
    recipe: { kind: kind === "ionah" ? kind : "hanoi", disks: "3" },
  }[type];
  return { type, options, task: "" };
}
