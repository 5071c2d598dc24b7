// Collecting hand-ins in class.html.

import { strToU8, zipSync } from "fflate";
import {
  button,
  classicMoves,
  expect,
  expectAccessible,
  state,
  test,
} from "../../support/browser.js";
import {
  CLASS,
  codeOf,
  deliver,
  handIn,
  played,
  RECIPE,
  saved,
  sitFirstLesson,
  TOWERS,
  tableOf,
  textFile,
} from "../../support/class.js";
import { fileUrl } from "../../support/server.js";

const zipOf = (name, files) => {
  const bytes = Object.entries(files).map(([path, it]) => [
    path,
    typeof it === "string" ? strToU8(it) : it,
  ]);
  return textFile(name, zipSync(Object.fromEntries(bytes)));
};
const names = (page) => page.locator("tbody th > bdi");
const openTable = (page) => page.goto(fileUrl("class.html"));

test("a class of 28 does the first lesson, and its ZIP becomes one table", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(fileUrl("assignments/first-lesson.html"));
  const codes = await page.evaluate(sitFirstLesson, CLASS);
  await openTable(page);
  const files = codes.map((code, i) => [`${CLASS[i]}_${i}_assignsubmission_file/upload.dat`, code]);
  await deliver(page, [zipOf("course.zip", { ...Object.fromEntries(files), "__MACOSX/._x": "x" })]);
  await expect(names(page)).toHaveCount(28);
  await expect(page.locator(".notices")).toHaveCount(0);

  const lost = (i) =>
    (i % 7 ? 0 : 1) + (i % 3 ? 0 : 2) + (i % 4 ? 1 : 0) + (i % 9 ? 0 : 2) + (i % 5 ? 0 : 2);
  const rows = await tableOf(page);
  for (const [i, name] of CLASS.entries()) {
    expect(rows.find((row) => row.startsWith(name))).toContain(`${name} | ${12 - lost(i)} / 12 |`);
  }
  expect(rows[0]).toBe(
    "Ada B. | 5 / 12 | 3 / 3 | 7 / 7 1 hint | 11 | 15 / 15 | 30 | It doubles and then one more. | –",
  );
  // Step 3 loses 10 × 2 points, and step 4 loses 21 × 1.
  await expect(page.locator(".hardest")).toHaveText(/Step 4.*Full points: 7 of 28/s);
  await expect(page.locator(".common-detour")).toContainText("Here 21 pupils moved from B to A.");
  await expect(
    page.getByRole("img", { name: "The position 4,3/1/2" }).locator("svg"),
  ).toBeVisible();

  await button(page, "Points").click();
  await expect(names(page).first()).toHaveText("Ada B.");
  await button(page, "Points").click();
  await expect(names(page).first()).toHaveText("Emil R.");
  await page.getByRole("row", { name: "Ben K." }).getByRole("button", { name: "16 / 15" }).click();
  await expect
    .poll(async () => (await state(page.locator("dialog ionah-tower")))?.length)
    .toBe("16");
  await page.keyboard.press("Escape");
  await expect(page.locator("dialog")).toHaveCount(0);

  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".tools")).toBeHidden();
  const clipped = (it) => it.scrollHeight - it.clientHeight + it.scrollWidth - it.clientWidth;
  expect(await page.locator(".sheet").evaluate(clipped)).toBe(0);
  expect(requests.filter((url) => !/^(file|data|blob):/.test(url))).toEqual([]);
});

test("nothing is dropped in silence, and no count is believed", async ({ page }) => {
  await openTable(page);
  const forged = played(
    { moves: "AC AB", solved: true },
    { moves: "AC AC", solved: true },
    { start: "1//3,2", moves: "AC", solved: true },
  );
  await deliver(page, [
    textFile("1.txt", handIn("Ada", { revision: 9 })),
    textFile("2.txt", handIn("Ada", { steps: [{}, { answer: "512" }, {}, {}], at: "2030-01-01" })),
    textFile("3.txt", handIn("Sam")),
    textFile("4.txt", handIn("sam", { id: "other" })),
    textFile(
      "5.txt",
      handIn("Eve", {
        steps: [forged, { answer: "1.023" }, {}, { answer: "it works" }],
        points: 6,
      }),
    ),
    textFile("6.txt", handIn("Otto", { assignment: { ...TOWERS, heading: "Last week" } })),
    textFile("cut.txt", handIn("Cem").slice(0, 300)),
    textFile(
      "changed.txt",
      handIn("Dora").replace(/.(?=.{40}$)/, (letter) => (letter === "A" ? "B" : "A")),
    ),
    textFile("later.txt", handIn("Zoe", { version: 2 })),
    textFile("photo.jpg", Buffer.from([0xff, 0xd8, 0xff, 0, 1])),
    textFile("empty.txt", ""),
    textFile("broken.zip", "PK\x03\x04 and no more"),
    textFile("task.html", "<ionah-assignment></ionah-assignment>"),
  ]);
  await expect(names(page)).toHaveText(["Ada", "Eve", "sam", "Sam"]);
  const rows = await tableOf(page);
  expect(rows[0]).toContain("latest of 2 hand-ins | 6 / 6");
  expect(rows[1]).toMatch(
    /^Eve \| 2 \/ 6 \| unsolved .*do not bear out the claim.* \| 1\.023 \| – \| does not work/,
  );
  expect(rows[2]).toContain("same name: 2 of 2 4.txt");
  await button(page, "latest of 2 hand-ins").click();
  expect((await tableOf(page))[1]).toMatch(/^Earlier: .* \| 0 \/ 6 \| – \| 512/);
  await page.getByText("7 items could not be used").click();
  await expect(page.locator(".notices li")).toHaveText([
    /photo.jpg: there is no hand-in/,
    /empty.txt: there is no hand-in/,
    /broken.zip: this ZIP/,
    /task.html: this is the assignment/,
    /cut.txt · Cem: damaged/,
    /changed.txt · Dora: damaged/,
    /later.txt · Zoe: made by a later release/,
    /Last week .* Otto/,
  ]);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Show: Last week" }).click();
  await expect(names(page)).toHaveText(["Otto"]);
});

test("the findings follow the most pupils, and not the first", async ({ page }) => {
  await openTable(page);
  const pupil = (moves, i) =>
    textFile(
      `${i}`,
      handIn(`Pupil ${i}`, {
        steps: [played(moves), { answer: "1023" }, {}, { answer: i ? RECIPE : "" }],
      }),
    );
  await deliver(page, ["AB BA", "AC CB", "AC CB", classicMoves(3)].map(pupil));
  await expect(page.locator(".hardest")).toHaveText(/Step 1.*Full points: 1 of 4/s);
  await expect(page.locator(".common-detour")).toContainText("Here 2 pupils moved from C to B.");
});

test("codes are read as mail and word processors leave them", async ({ page }) => {
  await openTable(page);
  const wrapped = (name, joint) =>
    handIn(name)
      .match(/.{1,61}/g)
      .join(joint);
  await page
    .getByLabel("Or paste codes here")
    .fill(
      `Dear Ms K, here it is:${handIn("A")}Thanks!\n> > ${wrapped("B", "\r\n> > ")}\nJK> ${wrapped("C", "\nJK> ")}\n"${wrapped("D", "\u200b ")}".`,
    );
  await expect(names(page)).toHaveCount(4);
  await deliver(page, [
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
  ]);
  await expect(names(page)).toHaveText([..."ABCDEFGHI"]);
  await expect(page.getByText("6 hand-ins read. 1 was here already.")).toBeVisible();
  await expect(page.locator(".notices")).toHaveCount(0);
  const all = await saved(page, "Save hand-ins");
  await page.reload();
  await deliver(page, [all]);
  await expect(names(page)).toHaveCount(9);
});

test("names and answers stay text in the page, and in an English and a German CSV", async ({
  page,
}) => {
  await openTable(page);
  const answers = (guess, answer) => ({
    steps: [played("AB", classicMoves(3)), { answer: guess }, { answer }, {}],
  });
  await deliver(page, [
    textFile("a", handIn("=1+1", answers("1.023", '<img src=x> "so";\nand, so'))),
    textFile("b", handIn("<i>Jörg</i>", answers("1/2", "@SUM(A1)"))),
  ]);
  await expect(names(page)).toHaveText(["<i>Jörg</i>", "=1+1"]);
  await expect(page.locator("tbody img")).toHaveCount(0);
  const english = await saved(page, "Download CSV");
  expect(english.name).toBe("towers.csv");
  const [head, ...rows] = String(english.buffer).split("\r\n");
  expect(head).toMatch(/^\ufeffName,Points,Out of,Note,Step 1: Moves,Step 1: Fewest,/);
  expect(rows[0]).toContain(`<i>Jörg</i>,2,6,,7,7,,2,0,2,,1/2,,1023,0,,'@SUM(A1),`);
  expect(rows[1]).toContain(
    `'=1+1,4,6,,7,7,,2,0,2,,1.023,1023,1023,2,,"<img src=x> ""so"";\nand, so",`,
  );
  await page.getByRole("combobox", { name: "Language" }).selectOption("de");
  const german = String((await saved(page, "CSV herunterladen")).buffer);
  expect(german).toMatch(/^\ufeffName;Punkte;/);
  expect(german).toContain(`'=1+1;4;6;;7;7;;2;0;2;;1.023;1023;1023;2;`);
});

test.describe("on a German system", () => {
  test.use({ locale: "de-DE" });

  test("even the English page writes semicolons", async ({ page }) => {
    await page.goto(`${fileUrl("class.html")}#lang=en`);
    await deliver(page, [textFile("a", handIn("Ada"))]);
    expect(String((await saved(page, "Download CSV")).buffer)).toContain("\nAda;6;6;");
  });
});

test("past a limit the delivery is refused whole, and the table stays", async ({ page }) => {
  await openTable(page);
  await deliver(page, [textFile("a", handIn("Ada"))]);
  const many = Array.from({ length: 2000 }, (_, i) => handIn(`Pupil ${i}`)).join("\n");
  const crowd = Object.fromEntries(Array.from({ length: 10_001 }, (_, i) => [i, ""]));
  for (const [file, limit] of [
    [textFile("many.txt", many), "2,000 hand-ins"],
    // These would make one row: they are counted, and refused, before any is read.
    [textFile("same.txt", `${handIn("Ben")}\n`.repeat(2001)), "2,000 hand-ins"],
    [zipOf("big.zip", { "b.txt": handIn("Ben"), zeros: new Uint8Array(50_000_001) }), "50 MB"],
    [zipOf("crowd.zip", crowd), "10,000 files"],
  ]) {
    await deliver(page, [file]);
    await expect(page.getByText(`Nothing was added: the limit is ${limit}`)).toBeVisible();
  }
  await deliver(page, [textFile("huge.txt", codeOf(" ".repeat(4_000_001)))]);
  await expect(page.getByText("larger than a hand-in may be")).toBeVisible();
  await expect(names(page)).toHaveText(["Ada"]);

  const nested = (depth, name) =>
    zipOf(`${name}.zip`, { in: depth > 1 ? nested(depth - 1, name).buffer : handIn(name) });
  await deliver(page, [nested(3, "Cem"), nested(4, "Dora")]);
  await expect(names(page)).toHaveText(["Ada", "Cem"]);
  await expect(page.getByText("Dora.zip/in/in/in")).toBeAttached();
});
