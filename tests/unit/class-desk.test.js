// What the class table makes of the files that it is given.

import { expect, test } from "vitest";
import { commonDetour, hardestStep, stepResults } from "../../www/src/pages/class/findings.ts";
import { openDesk } from "../support/desk.js";
import { codeOf, handIn, played, RECIPE, SEVEN, textFile, zipOf } from "../support/hand-ins.js";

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
    textFile("mail.eml", `${wrapped("E", "=\r\n")}\r\n${wrapped("F", "=20\r\n")}`),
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
  const crowd = Object.fromEntries(Array.from({ length: 10_001 }, (_, i) => [i, ""]));
  for (const [file, limit] of [
    [textFile("many.txt", many), "handIns"],
    // These would make one row: they are counted, and refused, before any is read.
    [textFile("same.txt", `${handIn("Ben")}\n`.repeat(2001)), "handIns"],
    [zipOf("big.zip", { "b.txt": handIn("Ben"), zeros: new Uint8Array(50_000_001) }), "bytes"],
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
  expect(desk.problems).toEqual([{ source: "a", fault, pupil: "Ada" }]);
});
