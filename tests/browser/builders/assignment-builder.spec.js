// Setting an assignment.

import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { button, expect, expectAccessible, test } from "../../support/browser.js";
import { begin, saved, textFile } from "../../support/class.js";
import { assignmentShown } from "../../support/released.js";
import { DIST, fileUrl } from "../../support/server.js";

const making = (page) => page.locator(".making");
const field = (page, name) => making(page).getByRole("textbox", { name, exact: true });
const choose = (page, name, label) =>
  making(page).getByRole("combobox", { name, exact: true }).selectOption({ label });
const listed = (page) => making(page).locator(".step");
const TITLE = `Věže </script> & "Co" $&`;

test.use({ reducedMotion: "reduce" });

test("steps are added, reordered and previewed, and come back from every hand-out", async ({
  page,
  site,
}, testInfo) => {
  await page.goto(`${site.origin}/assignment-builder.html`);
  await button(page, "New assignment").click();
  await field(page, "Title").fill(TITLE);
  await choose(page, "Tower", "Hanoi");
  for (const type of ["Prediction", "Explanation", "Recipe"])
    await button(making(page), type).click();
  await page.keyboard.type("Cards,\nplease");
  await button(page, "Earlier").click();
  await page.keyboard.press("Enter");
  const order = [/1\s+Puzzle · 3/, /2\s+Recipe/, /3\s+Prediction · 4/, /4\s+Explanation/];
  await expect(listed(page)).toHaveText(order);
  await expect(page.locator(".trial #task")).toHaveText("Cards,\nplease");
  await expect(page.getByText("would give away step 3")).toBeVisible();
  await button(page, "Remove").click();
  await expect(listed(page)).toHaveCount(3);
  await button(making(page), "Undo").click();
  await expect(listed(page)).toHaveText(order);
  await page.getByRole("link", { name: "Exhibit" }).click();
  await page.getByRole("link", { name: "Assignment" }).click();
  await expect(field(page, "Task")).toHaveValue("Cards,\nplease");
  await expectAccessible(page);

  const link = await page.locator("#link").inputValue();
  const [file, scorm] = [
    await saved(page, "Download as one file"),
    await saved(page, "SCORM package"),
  ];
  for (const own of [file, scorm]) {
    await page.getByRole("button", { name: "The magnetic tower" }).click();
    await expect(listed(page)).toHaveCount(8);
    await page.locator("input[type=file]").setInputFiles(own);
    await expect(page.locator("#link")).toHaveValue(link);
  }
  await button(page, "New assignment").click();
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData(
      "text/plain",
      `Here it is:\n> ${text.replace(/.{70}/g, "$&\n> ")}\n100% yours`,
    );
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, link);
  await expect(page.locator("#link")).toHaveValue(link);
  await page.locator("input[type=file]").setInputFiles(textFile("notes.txt", "Buy milk"));
  await expect(page.getByText("Could not open notes.txt")).toBeVisible();
  // Its script knows how a hand-in begins, which does not make it one.
  await page.locator("input[type=file]").setInputFiles(`${DIST}assignment.html`);
  await expect(page.getByText(/open assignment.html.*no assignment/)).toBeVisible();
  await expect(field(page, "Title")).toHaveValue(TITLE);

  writeFileSync(testInfo.outputPath(file.name), file.buffer);
  for (const address of [pathToFileURL(testInfo.outputPath(file.name)).href, link]) {
    await page.goto(address);
    await expect(page).toHaveTitle(TITLE);
    await begin(page, "Ada");
    await expect(page.getByText("0 of 4 done")).toBeVisible();
  }
});

test("an assignment keeps its id across edits, and each new design has its own", async ({
  page,
  site,
}) => {
  const id = async () => (await assignmentShown(page)).id;
  const readyMade = () => page.getByRole("button", { name: "The upside-down tower" }).click();
  await page.goto(`${site.origin}/assignment-builder.html`);
  const ids = [await id()];
  await page.reload();
  await field(page, "Title").fill("Mine");
  ids.push(await id());
  await page.reload();
  await button(page, "Remove").click();
  await field(page, "Task").fill("Edited");
  expect(await id()).toBe(ids[1]);
  for (const name of ["Reuse for another lesson", "New assignment", "New assignment"]) {
    await button(page, name).click();
    ids.push(await id());
  }
  expect(new Set(ids.filter(Boolean)).size).toBe(5);

  // Once a class may have a ready-made one, mending it must not strand their work.
  for (const name of ["Download as one file", "Copy: Link for your class"]) {
    await readyMade();
    await button(page, name).click();
    await expect(page).not.toHaveURL(/from=/);
    await field(page, "Title").fill("Mended");
    expect(await id()).toBe(ids[0]);
  }
  await page.goto(await page.getByRole("link", { name: "board" }).evaluate(({ href }) => href));
  await expect(page).toHaveTitle("Mended · Ionah board");
});

test("it warns of a step that cannot be solved or marked, and hands out no broken one", async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto(fileUrl("assignment-builder.html"));
  const appraisal = page.locator(".appraisal");
  const download = button(page, "Download as one file");
  await button(page, "New assignment").click();
  await choose(page, "Start", "A scramble for each pupil");
  await field(page, "Moves from the goal").fill("99");
  await expect(appraisal).toHaveText(
    "A scramble of this puzzle can lie at most 7 moves from the goal.",
  );
  await expect(download).toBeDisabled();
  await field(page, "Moves from the goal").fill("");
  await page.reload();
  await expect(field(page, "Moves from the goal")).toHaveValue("");
  await expect(appraisal).toContainText("Type how many moves from the goal");
  await expect(download).toBeDisabled();
  await choose(page, "Start", "No scramble");
  await choose(page, "Tower", "Magnetic");
  await page.getByText("More rules").click();
  await choose(page, "A disk may move", "In a circle");
  await expect(appraisal).toHaveText("This cannot be solved, so it has no points.");
  await choose(page, "A disk may move", "Anywhere");
  await expect(appraisal).toHaveText("The shortest way takes 11 moves.");
  await making(page).getByRole("radio", { name: "5" }).check();
  await button(making(page), "Prediction").click();
  await choose(page, "Disks", "20");
  await expect(appraisal).toContainText("This cannot be marked");
  await expect(page.getByText("Steps with a warning: 2")).toBeVisible();
  await expect(download).toBeEnabled();
  await field(page, "Task").fill("x".repeat(1001));
  await page.reload();
  await expect(field(page, "Task")).toHaveValue("x".repeat(1001));
  await expect(download).toBeDisabled();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test("in German, what is wrong with a step is German too, under its field's label", async ({
  page,
}) => {
  await page.goto(`${fileUrl("assignment-builder.html")}#page=de`);
  const appraisal = page.locator(".appraisal");
  await button(page, "Neue Aufgabe").click();
  await page.getByText("Weitere Regeln").click();
  await field(page, "Startstellung").fill("3,3,1//");
  await expect(appraisal).toHaveText("Startstellung: „3,3,1//“ ist nicht lesbar.");
  await field(page, "Startstellung").fill("R:3,2,1//");
  await expect(appraisal).toContainText("Startstellung: „R:3,2,1//“ passt nicht");
  await choose(page, "Start", "Für alle gleich gemischt");
  await field(page, "Züge bis zum Ziel").fill("99");
  await expect(appraisal).toContainText("Dieses Rätsel lässt sich höchstens 7 Züge");
});

test("the worksheet has pictures and no answers, and the key has the answers", async ({ page }) => {
  await page.goto(`${fileUrl("assignment-builder.html")}#from=recursion-de`);
  const [sheet, key] = [await saved(page, "Worksheet"), await saved(page, "Answer key")];
  expect(sheet.name).toBe("rekursion-und-beweis-worksheet.html");
  await page.setContent(String(sheet.buffer));
  await expect(page.locator("section")).toHaveCount(8);
  await expect(page.locator("figure svg")).toHaveCount(5);
  await expect(page.getByText("Dein Name")).toBeVisible();
  expect((await page.locator("section > div").allTextContents()).join(" ")).not.toMatch(
    /15|63|023|n−1/,
  );
  await page.setContent(String(key.buffer));
  await expect(page.locator(".answer")).toHaveText([
    "7 moves",
    "15 moves",
    "63 moves",
    "1,023 moves",
    /^Sol\[n−1, x, z\]/,
    "23 moves",
  ]);
  await expect(page.locator(".way").first().locator("span")).toHaveText(
    "A→C A→B C→B A→C B→A B→C A→C".split(" "),
  );
});
