import { expect, test } from "vitest";
import {
  idOf,
  readAssignment,
  storedAssignment,
} from "../../www/src/coursework/format/assignment.ts";
import { sameSteps } from "../../www/src/coursework/versions.ts";

const stepsOf = (...steps) => readAssignment({ version: 1, steps }).steps;
const explain = (task) => ({ explain: true, task });
const puzzle = (disks, task) => ({ puzzle: { disks }, task });

test("an id names an assignment across edits, and without one its content does", () => {
  const read = (fields) => readAssignment({ version: 1, steps: [puzzle(3)], ...fields });
  expect(idOf(read({ id: " 7b\nmaths ", heading: "A" }))).toBe("7b maths");
  expect(readAssignment(storedAssignment(read({ id: "7b" }))).id).toBe("7b");
  expect(storedAssignment(read({}))).not.toHaveProperty("id");
  expect(idOf(read({ heading: "A" }))).not.toBe(idOf(read({ heading: "B" })));
  expect(() => read({ id: [] })).toThrow('"id" must be text');
});

test.each([
  ["Explian how yuo know", "Explain how you know.", 0],
  ["why dose it doubble ?", "Why does it double?", 0],
  ["Erklare den Weg", "Erkläre den Weg", 0],
  ["Why is it posible", "Why is it possible", 0],
  ["Why is it possible?", "Why is it impossible?", undefined],
  ["When does the smallest disk move?", "When does the largest disk move?", undefined],
  ["Why do 3 disks take so long?", "Why do 4 disks take so long?", undefined],
  ["Why go from A to B?", "Why go from A to C?", undefined],
  ["Why does it work?", "Why does it not work?", undefined],
  ["How do you know?", "", undefined],
])("the explanation %j, edited to %j, matches step %s", (before, after, same) => {
  expect(sameSteps(stepsOf(explain(after)), stepsOf(explain(before)))).toEqual([same]);
});

test("steps are found again when others are inserted, removed or moved", () => {
  const why = explain("How do you know?");
  const before = stepsOf(puzzle(3, "Go"), why, puzzle(4), why, puzzle(3, "Again"), puzzle(6));
  const after = stepsOf(puzzle(5), puzzle("4", "New words"), why, puzzle(3, "Again!"), puzzle(3));
  expect(sameSteps(after, before)).toEqual([undefined, 2, 3, 4, 0]);
  expect(sameSteps(before, after)).toEqual([4, undefined, 1, 2, 3, undefined]);
});

test("a puzzle with other help asks the same, and its help tells it from its twin", () => {
  const helped = (help, task) => ({ puzzle: { disks: 3, help }, task });
  expect(sameSteps(stepsOf(helped("hints")), stepsOf(helped("full")))).toEqual([0]);
  const twins = stepsOf(helped("full", "Go"), helped("none", "Again"));
  expect(sameSteps(stepsOf(helped("none", "Go")), twins)).toEqual([1]);
});
