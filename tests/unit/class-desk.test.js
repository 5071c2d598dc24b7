// What the class table makes of the files that it is given.

import { afterEach, expect, test, vi } from "vitest";
import { readAssignment, storedAssignment } from "../../www/src/coursework/format/assignment.ts";
import { commonDetour, hardestStep, stepResults } from "../../www/src/pages/class/findings.ts";
import { differences } from "../../www/src/pages/class/versions.ts";
import { openDesk } from "../support/desk.js";
import {
  codeOf,
  handIn,
  played,
  RECIPE,
  SEVEN,
  TOWERS,
  textFile,
  zipOf,
} from "../support/hand-ins.js";
import { storageWithRoomFor } from "../support/storage.js";

afterEach(() => vi.unstubAllGlobals());

test("the findings follow the most pupils, and not the first", async () => {
  const { desk, deliver } = openDesk();
  const pupil = (moves, i) => {
    const steps = [played(moves), { answer: "1023" }, {}, { answer: i ? RECIPE : "" }];
    return textFile(`${i}`, handIn(`Pupil ${i}`, { steps }));
  };
  await deliver(...["AB BA", "AC CB", "AC CB", SEVEN].map(pupil));
  expect(hardestStep(stepResults(desk.pile))).toMatchObject({ step: 0, full: 1 });
  expect(commonDetour(desk.pile)).toMatchObject({ step: 0, made: "CB", pupils: 2 });
});

test("codes are read as mail and word processors leave them", async () => {
  const { desk, deliver, names } = openDesk();
  const wrapped = (name, joint) =>
    handIn(name)
      .match(/.{1,61}/g)
      .join(joint);
  await deliver(
    textFile(
      "pasted",
      `Dear Ms K, here it is:${handIn("A")}Thanks!\n> > ${wrapped("B", "\r\n> > ")}\nJK> ${wrapped("C", "\nJK> ")}\n"${wrapped("D", "\u200b ")}".`,
    ),
  );
  await deliver(
    textFile("mail.txt", `${wrapped("E", "=\r\n")}\r\n${wrapped("F", "=20\r\n")}`),
    textFile(
      "onlinetext.html",
      `<p>${wrapped("G", "<br>&gt;&nbsp;").replaceAll("+", "&#43;")}</p>`,
    ),
    textFile("notepad.txt", Buffer.from(`\ufeff${handIn("H")}`, "utf16le")),
    zipOf("all.zip", {
      "i.docx": zipOf("", {
        "word/document.xml": `<w:t>${wrapped("I", '</w:t><w:t xml:space="preserve">')}</w:t>`,
        "word/styles.xml": "<x/>",
      }).buffer,
      "again.txt": handIn("A"),
    }),
  );
  expect(names()).toEqual([..."ABCDEFGHI"]);
  expect([desk.taken, desk.problems]).toEqual([{ count: 6, known: 1 }, []]);
});

test("past a limit the delivery is refused whole, and the table stays", async () => {
  const { desk, deliver, names } = openDesk();
  await deliver(textFile("a", handIn("Ada")));
  const many = Array.from({ length: 2000 }, (_, i) => handIn(`Pupil ${i}`)).join("\n");
  const zeros = new Uint8Array(25_000_000);
  const crowd = Object.fromEntries(Array.from({ length: 10_001 }, (_, i) => [i, ""]));
  for (const [file, limit] of [
    [textFile("many.txt", many), "handIns"],
    // These would make one row: they are counted, and refused, before any is read.
    [textFile("same.txt", `${handIn("Ben")}\n`.repeat(2001)), "handIns"],
    [zipOf("big.zip", { "b.txt": handIn("Ben"), zeros, more: zeros }), "bytes"],
    [zipOf("crowd.zip", crowd), "files"],
  ]) {
    await deliver(file);
    expect(desk.refused, file.name).toBe(limit);
  }
  await deliver(textFile("huge.txt", codeOf(" ".repeat(4_000_001))));
  expect(names()).toEqual(["Ada"]);

  const nested = (depth, name) =>
    zipOf(`${name}.zip`, { in: depth > 1 ? nested(depth - 1, name).buffer : handIn(name) });
  await deliver(nested(3, "Cem"), nested(4, "Dora"));
  expect(names()).toEqual(["Ada", "Cem"]);
  expect(desk.problems).toMatchObject([
    { source: "huge.txt", fault: "oversized" },
    { source: "Dora.zip/in/in/in", fault: "badZip" },
  ]);
});

test.each([
  [{ attempts: [{ moves: 7 }] }, "damaged"],
  [{ attempts: [{ hints: -1 }] }, "damaged"],
  [{ attempts: [{ seconds: -1 }] }, "damaged"],
  [{ attempts: {} }, "damaged"],
  [{ kept: "AC" }, "damaged"],
  [{ attempts: Array(201).fill({}) }, "oversized"],
  [{ first: "x".repeat(5001) }, "oversized"],
])("a step of the wrong shape is a problem with its pupil's name (%#)", async (step, fault) => {
  const { desk, deliver } = openDesk();
  await deliver(textFile("a", handIn("Ada", { steps: [step, {}, {}, {}] })));
  expect(desk.problems).toEqual([
    {
      source: "a",
      fault,
      pupil: "Ada",
      id: "Ada",
      revision: 5,
      asked: `heading ${TOWERS.heading}`,
    },
  ]);
});

test("a step is not hard for those who never reached it", async () => {
  const { desk, deliver } = openDesk();
  const pupil = (name, answer, last) =>
    textFile(name, handIn(name, { steps: [played(SEVEN), { answer }, {}, last] }));
  await deliver(pupil("Ada", "1023", {}), pupil("Ben", "1023", {}));
  expect(hardestStep(stepResults(desk.pile))).toBeUndefined();
  await deliver(pupil("Cem", "20", { answer: RECIPE }));
  expect(hardestStep(stepResults(desk.pile))).toMatchObject({ step: 1, full: 2, begun: 3 });
});

test("a pair on paper counts as one hand-in, however many counts it has", async () => {
  const { desk, deliver } = openDesk();
  const typed = (revision) => handIn("Pair 1", { id: "typed-1", revision });
  const saved = textFile("class.txt", [handIn("Ada"), typed(1), typed(2), typed(3)].join("\n"));
  await deliver(saved);
  expect(desk.taken).toEqual({ count: 2, known: 0 });
  await deliver(saved);
  expect(desk.taken).toEqual({ count: 2, known: 2 });
});

test("a prediction that was typed again has no first one beside it", async () => {
  const { deliver, csv } = openDesk();
  const pupil = (name, first) =>
    textFile(name, handIn(name, { steps: [{}, { answer: "1023", first }, {}, {}] }));
  await deliver(pupil("Ada", "1.023"), pupil("Ben", "1024"));
  expect(csv()[1]).toContain(",1023,1023,1023,2,,");
  expect(csv()[2]).toContain(",1023,1023,1023,1,first said “1024”,");
});

test("the CSV keeps figures as typed, and only plain whole numbers as numbers", async () => {
  const { deliver, csv } = openDesk();
  const kept = ["007", "1/2", "12.5", "1e5", "3-4", "12:30", "50%", "-1", "1234567890123456"];
  const plain = ["0", "1023", "123456789012345", "2 times", "Jörg"];
  const pupil = (typed) => handIn(typed, { steps: [{}, {}, { answer: typed }, {}] });
  await deliver(textFile("all", [...kept, ...plain].map(pupil).join("\n")));
  const rows = csv()
    .slice(1, -1)
    .map((line) => line.split(","));
  const written = [...kept.map((typed) => `'${typed}`), ...plain];
  expect(rows.map((cells) => [cells[0], cells[16]]).sort()).toEqual(
    written.map((cell) => [cell, cell]).sort(),
  );
});

test("versions share a table, and each hand-in is marked against its own", async () => {
  const { desk, deliver, csv } = openDesk();
  const [puzzle, , explain, recipe] = TOWERS.steps;
  await deliver(textFile("a", handIn("Ada")), textFile("b", handIn("Ben")));
  const { id } = desk.pile;
  const edited = [recipe, { ...puzzle, task: "Move it." }, { predict: { disks: 4 } }, explain];
  const later = {
    assignment: { ...TOWERS, id, heading: "Towers!", steps: edited },
    steps: [{}, played(SEVEN), { answer: "15" }, { answer: "So." }],
    at: "2026-03-03T10:00:00Z",
  };
  const broken = { ...TOWERS, id, steps: TOWERS.steps.with(0, { puzzle: { disks: 99 } }) };
  await deliver(
    textFile("c", handIn("Benjamin", { ...later, id: "Ben", revision: 6 })),
    textFile("d", handIn("Eve", { assignment: broken })),
  );
  expect(desk.piles.map(({ rows }) => rows.length)).toEqual([2, 1]);
  expect(differences(desk.pile.versions[0], desk.pile.assignment)).toEqual({
    title: true,
    reworded: [2],
    lacking: [3],
    own: [2],
    order: true,
  });
  const [head, ada, ben] = csv();
  expect(head).toMatch(/Step 1: Answer,.*Step 4: Note,Step 2 \(version 1\): Answer,/);
  expect(ada).toContain(
    `Ada,6,6,version 1,${RECIPE},2,7,7,,1,0,2,,,,,,,It doubles.,,1023,1023,1023,2,,`,
  );
  expect(ben).toContain(
    'Benjamin,4,6,"latest of 2 hand-ins. an earlier hand-in has points or an answer that this one lacks: Step 1, Step 4, and Step 2 (version 1). also handed in as Ben",,0,7,7,,1,0,2,,15,15,15,2,,So.,,,,,,,',
  );
});

test.each([
  ["points", [played(SEVEN), {}, {}, {}], [played("AC"), {}, {}, {}], "Step 1"],
  ["a wrong prediction", [{}, { answer: "20" }, {}, {}], [{}, { answer: " " }, {}, {}], "Step 2"],
  ["an explanation", [{}, {}, { answer: "Twice." }, {}], [{}, {}, { answer: "Hm" }, {}], "Step 3"],
  [
    "nothing",
    [played("AC"), { answer: "20" }, { answer: "Twice " }, { answer: "" }],
    [played(SEVEN), { answer: "1023" }, { answer: "Twice, and one." }, {}],
    undefined,
  ],
])("a row names the steps where only an earlier hand-in has %s", async (_, home, school, named) => {
  const { deliver, csv } = openDesk();
  await deliver(
    textFile("home", handIn("Ada", { steps: home })),
    textFile("blank", handIn("Ada", { steps: [{}, {}, {}, {}], revision: 6 })),
    textFile("school", handIn("Ada", { steps: school, revision: 7 })),
  );
  expect(csv()[1].match(/this one lacks: ([^,]*)/)?.[1]).toBe(named);
});

test("a damaged hand-in is in the CSV until a good one that is as far on arrives", async () => {
  const { desk, deliver, csv } = openDesk();
  const [newer, cem] = [handIn("Ada", { revision: 12 }), handIn("Cem")];
  await deliver(
    textFile("old", handIn("Ada")),
    textFile("new", newer.slice(0, -30)),
    textFile("cem", cem.slice(0, -30)),
    textFile("stub", handIn("Dora").slice(0, 30)),
    textFile("photo", "no code"),
  );
  const [head, ...lines] = csv().filter(Boolean);
  expect(lines).toEqual([
    expect.stringMatching(/^Ada,6,6,may be out of date/),
    expect.stringMatching(/^Cem,,,damaged.*,cem$/),
    expect.stringMatching(/^,,,damaged.*,stub$/),
  ]);
  expect(lines[1].split(",")).toHaveLength(head.split(",").length);
  await deliver(textFile("between", handIn("Ada", { revision: 11 })), textFile("again", cem));
  expect(desk.problems.map(({ source }) => source)).toEqual(["photo", "new", "stub"]);
  await deliver(textFile("good", newer), textFile("stub", handIn("Dora")));
  expect(desk.problems.map(({ source }) => source)).toEqual(["photo"]);
  expect(csv().join()).not.toMatch(/damaged|out of date/);
});

test("a damaged hand-in with no readable name goes by the name that its file was given", async () => {
  const { desk, deliver, csv } = openDesk();
  const assignment = { ...TOWERS, heading: "Towers" };
  const newer = handIn("Ada", { assignment, revision: 12 });
  const damaged = newer.slice(0, 16) + newer.slice(60);
  await deliver(textFile("old", handIn("Ada", { assignment })));
  await deliver(
    zipOf("all.zip", { "7_towers-ada (2).txt": damaged }),
    textFile("towers-ada.txt", damaged),
    textFile("work.txt", damaged),
  );
  expect(csv().slice(1, -1)).toEqual([
    expect.stringMatching(/^Ada,6,6,may be out of date/),
    expect.stringMatching(/^,,,damaged.*,work.txt$/),
  ]);
  await deliver(textFile("towers-ada (1).txt", newer), textFile("work (1).txt", handIn("Ben")));
  expect(desk.problems.map(({ source }) => source)).toEqual(["work.txt"]);
});

test.each([{ id: "other" }, { heading: "Other" }])(
  "a damaged hand-in for another assignment (%o) is a notice, and in no row",
  async (other) => {
    vi.stubGlobal("sessionStorage", storageWithRoomFor(10_000));
    const cut = (name, assignment) =>
      textFile(name, handIn(name, { assignment, id: `${name} 2` }).slice(0, -30));
    const stored = (own) => storedAssignment(readAssignment({ ...TOWERS, ...own }));
    const [ours, theirs] = [{ id: "ours" }, other].map(stored);
    const { deliver } = await reloaded();
    await deliver(textFile("good", handIn("Ada", { assignment: ours })));
    await deliver(cut("Ada", theirs), cut("Zed", theirs), cut("Cem", ours));
    const { desk, csv } = await reloaded();
    expect(desk.problems).toHaveLength(3);
    expect(csv().slice(1, -1)).toEqual([
      expect.stringMatching(/^Ada,6,6,,/),
      expect.stringMatching(/^Cem,,,damaged/),
    ]);
  },
);

async function reloaded() {
  const opened = openDesk();
  await opened.settle(() => opened.desk.restore());
  return opened;
}

test("a table that does not fit the tab says so, before a reload and after it", async () => {
  vi.stubGlobal("sessionStorage", storageWithRoomFor(1000));
  const { desk, deliver, names } = await reloaded();
  await deliver(textFile("a", handIn("Ada")));
  expect(desk.view.unkept).toBe(false);
  await deliver(textFile("b", handIn("Ben")), textFile("c", handIn("Cem")));
  expect([names(), desk.view.unkept]).toEqual([["Ada", "Ben", "Cem"], true]);
  const after = await reloaded();
  expect([after.names(), after.desk.view.unkept]).toEqual([["Ada"], true]);
});

test.each(["{}", '{"version":1,"papers":[7],"order":[]}', '{"version":2}', "{"])(
  "a kept table of %s is left as it is, and the new one kept beside it",
  async (text) => {
    vi.stubGlobal("sessionStorage", storageWithRoomFor(1000));
    const keys = ["ionah-class:hand-ins", "ionah-class:view"];
    for (const key of keys) sessionStorage.setItem(key, text);
    await (await reloaded()).deliver(textFile("a", handIn("Ada")));
    expect((await reloaded()).names()).toEqual(["Ada"]);
    expect(keys.map((key) => sessionStorage.getItem(key))).toEqual([text, text]);
  },
);
