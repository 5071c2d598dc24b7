// The assignment being made. It lives in the address, so a reload, Back and a bookmark all keep it.

import {
  type Assignment,
  readAssignment,
  type Step,
  type StepOptions,
  type StepType,
} from "../../../coursework/format/assignment";
import { readCode } from "../../../coursework/format/code";
import { codeOf } from "../../../coursework/format/files";
import { readAddress } from "../../../kit/address/read";
import { fragmentOf } from "../../../kit/address/write";
import { keepInTab, keptInTab } from "../../../kit/tab-storage";
import { pageLanguage } from "../../shell/languages";
import { nameIn, readyMade } from "./starting-points";

export interface Draft {
  readonly assignment: Assignment;
  /** The one that is open and in the preview. */
  readonly step: number;
  /** Where the hosted copy lives, and the language of the builder itself. */
  readonly address?: string | undefined;
  readonly page?: string | undefined;
}

const VOCABULARY = {
  names: ["code", "from", "step", "address", "page"],
  prose: ["code", "address"],
};
const KEY = "ionah-assignment-builder";

/** `damaged` says that the address had an assignment which cannot be read. */
export function draftIn(href: string): { draft: Draft; damaged: boolean } {
  const { query, fragment } = readAddress(href, VOCABULARY);
  const given = { ...query, ...fragment };
  // The way back from another tab of the builder names no assignment.
  const kept = given.code || given.from ? "" : (keptInTab<string>(KEY) ?? "");
  const { code, from, step, address, page } = {
    ...readAddress(kept, VOCABULARY).fragment,
    ...given,
  };
  let assignment = readyMade(from ?? nameIn(pageLanguage(), "first-lesson"));
  let damaged = false;
  try {
    // Words past the limit get a warning, and are kept until they are shortened.
    if (code) assignment = readAssignment(readCode("ASSIGNMENT", code), Number.POSITIVE_INFINITY);
  } catch {
    damaged = true;
  }
  const open = Number(step) - 1;
  return {
    draft: { assignment, step: open in assignment.steps ? open : 0, address, page },
    damaged,
  };
}

export function addressOf({ assignment, step, address, page }: Draft): string {
  return fragmentOf({ page, address, step: String(step + 1), code: codeOf(assignment) });
}

export function keep(draft: Draft): void {
  keepInTab(KEY, addressOf(draft));
}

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
