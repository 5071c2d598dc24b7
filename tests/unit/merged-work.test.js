// Two copies of one pupil's work, joined step by step.

import { expect, test } from "vitest";
import { factsOf } from "../../www/src/coursework/facts.ts";
import { readAssignment } from "../../www/src/coursework/format/assignment.ts";
import { readCode } from "../../www/src/coursework/format/code.ts";
import { freshWork, writeHandIn } from "../../www/src/coursework/format/work.ts";
import { fitted, handedIn, merged } from "../../www/src/elements/assignment/keep/carry.ts";
import { resume, suspend } from "../../www/src/elements/assignment/keep/suspend.ts";
import { Workbook } from "../../www/src/elements/assignment/workbook.ts";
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

test("a prediction gives way to its correction, else to the later one, and is then set aside", () => {
  const [step, corrected] = [{ predict: { disks: 5 } }, { answer: "31", first: "30" }];
  const old = { answer: "30" };
  expect(joined(step, corrected, old)).toMatchObject({ steps: [corrected], aside: [] });
  expect(joined(step, old, corrected)).toMatchObject({ steps: [corrected], aside: [] });
  const back = { answer: "30", first: "30" };
  expect(joined(step, corrected, back)).toMatchObject({
    steps: [back],
    aside: [{ entry: corrected }],
  });
  const short = { answer: "3" };
  expect(joined(step, short, old)).toMatchObject({ steps: [old], aside: [{ entry: short }] });
});

test("a recipe that works counts, whichever copy has it", () => {
  const step = { recipe: { kind: "hanoi" } };
  const [working, begun, other] = ["n-1 x z; 1 x y; n-1 z y", "1 x y;;", "1 x z;;"].map(
    (answer) => ({ answer }),
  );
  expect(joined(step, working, begun)).toMatchObject({ steps: [working], aside: [] });
  expect(joined(step, begun, working)).toMatchObject({ steps: [working], aside: [] });
  expect(joined(step, begun, other)).toMatchObject({ steps: [other], aside: [{ entry: begun }] });
});

test("an answer that was set aside travels in the hand-in, once, and returns with its step", () => {
  const asking = (task) =>
    readAssignment({ version: 1, id: "7b", steps: [{ explain: true, task }] });
  const [before, after, essay] = [
    asking("Why?"),
    asking("How many moves?"),
    { answer: "It doubles" },
  ];
  const own = fitted({ ...freshWork("Ada", 1), steps: [essay] }, before.steps, after);
  const code = writeHandIn(after, own);
  const aside = [{ step: before.steps[0], entry: essay }];
  expect(handedIn(code, after).aside).toEqual(aside);
  expect(merged(own, handedIn(code, after), after).aside).toEqual(aside);
  expect(handedIn(code, before)).toMatchObject({ steps: [essay], aside: [] });
});

test.each([
  ["a hint", { moves: "AC", hints: 1 }],
  ["a hint and no move", { moves: "", hints: 1 }],
  ["a start from Show me", { start: "3,2//1", moves: "AB", sawSolution: true }],
])("a game with %s goes on as helped, and is counted once", (_, game) => {
  const assignment = readAssignment({ version: 1, steps: [PUZZLE] });
  const attempt = { start: factsOf(assignment.steps[0]).puzzle.start, solved: false, ...game };
  const book = new Workbook(assignment, {
    ...freshWork("Ada", 1),
    steps: [{ attempts: [attempt] }],
  });
  const { effort } = book.mark();
  for (let carried = 0; carried < 2; carried++) {
    const { start, moves } = attempt;
    expect(book.summarise(0).attempts).toMatchObject([{ start, moves, helped: true }]);
    expect(book.mark().effort).toMatchObject({
      attempts: 1,
      hints: effort.hints,
      sawSolution: effort.sawSolution,
    });
  }
});

test("a platform's work outlasts a change of help, even with no room for its questions", () => {
  const task = String.fromCharCode(...Array.from({ length: 900 }, (_, at) => 0x4e00 + at * 17));
  const asking = (help) =>
    readAssignment({
      version: 1,
      steps: [{ puzzle: { disks: 3, help } }, { predict: { disks: 5 } }, { explain: true, task }],
    });
  const steps = [played(SEVEN), { answer: "31" }, {}];
  const { data } = suspend(new Workbook(asking("full"), { ...freshWork("Ada", 3), steps }));
  expect(readCode("SAVED", data)).not.toHaveProperty("asked");
  expect(resume(data, asking("hints"))).toMatchObject({ steps, aside: [] });
});
