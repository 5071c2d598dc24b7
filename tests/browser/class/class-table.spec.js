// Collecting hand-ins in class.html.

import { mkdirSync, writeFileSync } from "node:fs";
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
  deliver,
  handIn,
  played,
  saved,
  sitFirstLesson,
  TOWERS,
  tableOf,
  textFile,
  zipOf,
} from "../../support/class.js";
import { fileUrl } from "../../support/server.js";

const names = (page) => page.locator("tbody th > bdi");
const openTable = (page) => page.goto(fileUrl("class.html"));

test.use({ reducedMotion: "reduce" });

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

test("pasted codes and files join one table, which can be saved as one file", async ({ page }) => {
  await openTable(page);
  await page.getByLabel("Or paste codes here").fill(`Here:${handIn("A")}Thanks!\n${handIn("B")}`);
  await expect(names(page)).toHaveCount(2);
  await deliver(page, [zipOf("all.zip", { "c.txt": handIn("C"), "again.txt": handIn("A") })]);
  await expect(page.getByText("2 hand-ins read. 1 was here already.")).toBeVisible();
  await deliver(page, [textFile("same.txt", `${handIn("Ben")}\n`.repeat(2001))]);
  await expect(page.getByText("Nothing was added: the limit is 2,000 hand-ins")).toBeVisible();
  const all = await saved(page, "Save hand-ins");
  page.once("dialog", (dialog) => dialog.accept());
  await button(page, "Clear table").click();
  await expect(names(page)).toHaveCount(0);
  await page.reload();
  await deliver(page, [all]);
  await expect(page.getByRole("status")).toHaveText("3 hand-ins read.");
  await expect(names(page)).toHaveText([..."ABC"]);
});

test("a folder can be dropped or chosen", async ({ page, site }, { outputDir }) => {
  const folder = `${outputDir}/7b`;
  mkdirSync(`${folder}/late`, { recursive: true });
  // A browser lists a hundred at a time.
  for (let i = 0; i < 101; i++) writeFileSync(`${folder}/${i}.txt`, handIn("Ada", { revision: i }));
  writeFileSync(`${folder}/late/ben.txt`, handIn("Ben"));
  writeFileSync(`${folder}/.DS_Store`, "x");
  page.on("dialog", (dialog) => dialog.accept());
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  // A page on a disk and one on a server list a folder in different ways.
  for (const url of [fileUrl("class.html"), `${site.origin}/class.html`]) {
    await page.goto(url);
    await page.locator(".inbox").waitFor();
    for (const type of ["dragEnter", "dragOver", "drop"])
      await devtools.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
    await expect(page.getByRole("status")).toHaveText("102 hand-ins read.");
  }
  await expect(page.getByRole("rowheader", { name: "Ben" })).toHaveAttribute(
    "title",
    "7b/late/ben.txt",
  );
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Choose folder").click();
  await (await chooser).setFiles(`${folder}/late`);
  await expect(page.getByRole("status")).toHaveText("1 hand-in read. 1 was here already.");
  await expect(page.locator(".notices")).toHaveCount(0);
});

test("a long table is shown in parts, and sorted, printed and saved whole", async ({ page }) => {
  await openTable(page);
  const long = {
    assignment: { ...TOWERS, steps: Array(50).fill({ explain: true }) },
    steps: Array(50).fill({}),
  };
  const codes = Array.from({ length: 52 }, (_, i) => handIn(`P${i + 1}`, long));
  await deliver(page, [textFile("all.txt", codes.join("\n"))]);
  await expect(names(page)).toHaveCount(50);
  await page.getByLabel("Rows shown").selectOption("Rows 51–52 of 52");
  await expect(names(page)).toHaveText(["P51", "P52"]);
  expect(String((await saved(page, "Download CSV")).buffer).match(/^P\d+,/gm)).toHaveLength(52);
  await page.reload();
  await expect(names(page)).toHaveText(["P51", "P52"]);
  await page.locator("thead button").first().click();
  await expect(names(page).first()).toHaveText("P52");
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(names(page)).toHaveCount(52);
});

test("it asks before leaving with unsaved hand-ins, and a removed row can come back", async ({
  page,
}) => {
  const asked = [];
  page.on("dialog", (dialog) => asked.push(dialog.type()) && dialog.accept());
  await openTable(page);
  await page.getByLabel("Or paste codes here").fill(handIn("A") + handIn("B"));
  await button(page, "Remove: A").click();
  await expect(names(page)).toHaveText(["B"]);
  await page.reload();
  expect(asked).toEqual(["beforeunload"]);
  expect(String((await saved(page, "Save hand-ins")).buffer)).toBe(`${handIn("B")}\n`);
  await page.reload();
  expect(asked).toHaveLength(1);
  await button(page, "Bring back: A").click();
  await expect(names(page)).toHaveText(["A", "B"]);
});

test("the replay words each win as the pupil's tower did, and stores nothing", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await openTable(page);
  const won = { moves: classicMoves(3), solved: true };
  const finish = { start: "1//3,2", moves: "AC", solved: true, sawSolution: true };
  const steps = [played(won, { ...won, hints: 1 }, won, finish), {}, {}, {}];
  await deliver(page, [textFile("a", handIn("Ada", { steps }))]);
  await page.locator("td.puzzle button").click();
  await expect(page.locator(".attempts span")).toHaveText([
    "Solved in 7 moves!",
    "Solved in 7 moves, with help.",
    "Solved in 7 moves! The solution or a hint was seen before.",
    "Finished from the solution in 1 move.",
  ]);
  await page.getByRole("button", { name: "Attempt 4" }).click();
  const tower = page.locator("dialog ionah-tower");
  await expect.poll(async () => (await state(tower))?.position).toBe("//3,2,1");
  await expect(tower.getByText("Finished from the solution in 1 move.").first()).toBeVisible();
  await expect(tower.getByText("no shorter way")).toHaveCount(0);
  expect(await tower.evaluate((it) => it.puzzle.start)).toBe("3,2,1//");
  const keys = await page.evaluate(() => Object.keys({ ...sessionStorage, ...localStorage }));
  expect(keys.sort()).toEqual(["ionah-class:hand-ins", "ionah-class:view"]);
});

test("each game of a step can be chosen and replayed, but for one that is unsound", async ({
  page,
}) => {
  await openTable(page);
  const games = {
    ...played({ moves: "AB", hints: 2, seconds: 61 }, { moves: "AC AC", solved: true }, ""),
    kept: { moves: classicMoves(3) },
    earlier: { attempts: 4 },
  };
  await deliver(page, [textFile("a", handIn("Ada", { steps: [games, {}, {}, {}] }))]);
  await page.locator("td.puzzle button").click();
  const listed = page.locator(".attempts button");
  await expect(listed).toHaveText([/7 moves/, /Attempt 5.*1:01.*2 hints/s, /Attempt 6/]);
  const length = async () => (await state(page.locator("dialog ionah-tower")))?.length;
  await expect.poll(length).toBe("7");
  await listed.nth(1).click();
  await expect.poll(length).toBe("1");
  await expect(listed.nth(2)).toBeDisabled();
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
  expect(rows[0]).toContain(`<i>Jörg</i>,2,6,,7,7,,2,0,2,,'1/2,,1023,0,,'@SUM(A1),`);
  expect(rows[1]).toContain(
    `'=1+1,4,6,,7,7,,2,0,2,,'1.023,1023,1023,2,,"<img src=x> ""so"";\nand, so",`,
  );
  await page.getByRole("combobox", { name: "Language" }).selectOption("de");
  const german = String((await saved(page, "CSV herunterladen")).buffer);
  expect(german).toMatch(/^\ufeffName;Punkte;/);
  expect(german).toContain(`'=1+1;4;6;;7;7;;2;0;2;;'1.023;1023;1023;2;`);
});

test.describe("on a German system", () => {
  test.use({ locale: "de-DE" });

  test("even the English page writes semicolons", async ({ page }) => {
    await page.goto(`${fileUrl("class.html")}#lang=en`);
    await deliver(page, [textFile("a", handIn("Ada"))]);
    expect(String((await saved(page, "Download CSV")).buffer)).toContain("\nAda;6;6;");
  });
});
