// Two copies of one pupil's work, joined step by step.

import { expect, test } from "vitest";
import { readAssignment } from "../../www/src/coursework/format/assignment.ts";
import { freshWork } from "../../www/src/coursework/format/work.ts";
import { merged } from "../../www/src/elements/assignment/keep/carry.ts";
import { played, SEVEN } from "../support/hand-ins.js";

function joined(step, earlier, later) {
  const copy = (entry, revision) => ({ ...freshWork("Ada", 1), revision, steps: [entry] });
  return merged(copy(earlier, 2), copy(later, 5), readAssignment({ version: 1, steps: [step] }));
}

const PUZZLE = { puzzle: { kind: "hanoi", disks: 3 } };

test("a puzzle goes on as the later copy has it, unless that has fewer points", () => {
  expect(joined(PUZZLE, played("AC AB"), played("AC")).steps).toEqual([played("AC")]);
  const work = joined(PUZZLE, played(SEVEN), played("AC"));
  expect(work).toMatchObject({ revision: 6, steps: [played(SEVEN)] });
});

test("a best game gets back the moves that a platform had no room for", () => {
  const later = { ...played("AB"), noted: { moves: 7, helped: false, points: 2 } };
  const [entry] = joined(PUZZLE, played(SEVEN), later).steps;
  expect(entry).toEqual({ ...played("AB"), kept: { moves: SEVEN, helped: false } });
});

test("a whole explanation replaces its cut copy, and is set aside for one that was edited", () => {
  const [step, whole] = [{ explain: true }, { answer: "It doubles" }];
  const restored = joined(step, whole, { answer: "It do", cut: true });
  expect([restored.steps, restored.aside]).toEqual([[whole], []]);
  const edited = joined(step, whole, { answer: "It does" });
  expect(edited).toMatchObject({ steps: [{ answer: "It does" }], aside: [{ entry: whole }] });
});
