// The lesson `doubling` on the board, with eleven pairs on tablets and three on paper.

import { readFileSync } from "node:fs";
import {
  button,
  classicMoves,
  doubleClick,
  drag,
  drawn,
  expect,
  expectAccessible,
  part,
  test,
} from "../../support/browser.js";
import { CLASS, deliver, handIn, played, saved, tableOf, textFile } from "../../support/class.js";
import { fileUrl, ROOT } from "../../support/server.js";

test.use({ reducedMotion: "reduce" });

test.use({ viewport: { width: 1280, height: 720 } });

const assignment = JSON.parse(readFileSync(`${ROOT}www/assignments/doubling.json`, "utf8"));
const PAIRS = Array.from({ length: 11 }, (_, at) => `${CLASS[2 * at]} & ${CLASS[2 * at + 1]}`);
const ANY_NAME = new RegExp(CLASS.join("|"));

/** The shortest way, with its fourth move taken back and made again so many times. */
function game(disks, detours) {
  const moves = classicMoves(disks).split(" ");
  const [from, to] = moves[3] ?? "";
  moves.splice(4, 0, ...Array(detours).fill(`${to}${from} ${from}${to}`));
  return played({ moves: moves.join(" "), solved: true });
}

/** Nobody finds the 31 moves for five disks, and every third pair predicts 62. */
const HAND_INS = PAIRS.map((pair, at) => {
  const games = [game(2, 0), game(3, at % 3), game(4, at % 5), game(5, 1 + at)];
  const steps = [...games, { answer: at % 3 ? "63" : "62" }, {}, {}, {}];
  return textFile(`${pair}.txt`, handIn(pair, { assignment, steps }));
});

test("a teacher gives the lesson with a clicker, and no name or answer shows by itself", async ({
  page,
  site,
}) => {
  const main = page.locator("main");
  const click = () => page.keyboard.press("PageDown");
  const row = (name) => page.getByRole("row", { name }).locator("td b");
  const expectNameless = async () => expect(await page.content()).not.toMatch(ANY_NAME);

  await page.goto(`${site.origin}/class.html#board=show&use=doubling`);
  const tower = page.locator("ionah-tower");
  await drawn(page);
  await drag(tower, "AC AB");
  await page.reload();
  await expect(part(tower, "count")).toContainText("2");
  await drag(tower, "CB AC BA BC AC");
  await expect(tower).toContainText("Solved in 7 moves");
  await expect(tower).not.toContainText(/fewest|shortest/i);

  await click();
  await expect(page.locator(".address")).toHaveText(`${site.origin}/assignment.html#use=doubling`);
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();

  await click();
  await page.evaluate(() => {
    window.notes = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (time) {
      window.notes++;
      start.call(this, time);
    };
  });
  await deliver(page, [...HAND_INS, textFile(`${PAIRS[0]}.doc`, "Our homework")]);
  await expect(main).toContainText("11 handed in");
  await deliver(page, [HAND_INS[0]]);
  await expect(main).toContainText("1 was here already");
  // Two notes for those that were new, and none for the copy.
  expect(await page.evaluate(() => window.notes)).toBe(2);
  const tap = async (count) => {
    for (const key of [...`${count}`, "Add"]) await button(page, key).click();
  };
  for (const count of [3, 7, 17]) await tap(count);
  await tap(29);
  await expect(page.getByRole("alert")).toHaveText("That was quick! Count once more?");
  await button(page, "Keep it").click();
  for (const counts of [
    [3, 9, 21, 45],
    [4, 11, 99],
  ]) {
    await button(page, "Next pair").press("Enter");
    await page.keyboard.type(counts.map((count) => `${count}\n`).join(""));
  }
  await expect(page.locator(".heights b")).toHaveText(["4", "11", "99", "–"]);
  await doubleClick(button(page, "Undo"));
  await doubleClick(button(page, "2"));
  await doubleClick(button(page, "Add"));
  await expect(page.locator("#doubt")).toBeEmpty();
  await expect(page.locator(".heights b")).toHaveText(["4", "11", "22", "–"]);
  await expect(main).toContainText("14 handed in");
  await expectNameless();
  await expectAccessible(page);

  await doubleClick(button(page, "Next"));
  await expect(page.locator(".dot")).toHaveCount(14 + 14 + 14 + 13 + 11);
  await expect(row("Our record")).toHaveText(["3", "7", "15", "33"]);
  await expect(main).not.toContainText("Fewest possible");
  await page.getByRole("button", { name: "33 moves" }).click();
  await expect(tower).toHaveAttribute("moves", game(5, 1).attempts[0].moves);
  await expectNameless();
  await click();
  await button(page, "Most common first detour").click();
  await expect(page.getByRole("dialog")).toContainText("Here 11 pairs moved from C to A.");
  await click();

  await click();
  await expect(row("Fewest possible")).toHaveText(["3", "7", "15", "31", "?"]);
  await expectAccessible(page);
  for (const line of [
    "× 2 + 1",
    "48163264",
    "2·2·2·2·2·2",
    "2n − 1",
    "18,446,744,073,709,551,615",
  ]) {
    await expect(main).not.toContainText(line);
    await click();
    await expect(main).toContainText(line);
    expect(await main.evaluate((it) => it.scrollHeight - it.clientHeight)).toBe(0);
  }

  await button(page, "Names").click();
  const table = await tableOf(page);
  expect(table).toHaveLength(14);
  expect(table.find((line) => line.includes("pair 1"))).toContain(
    "17 / 15 typed | 29 / 31 typed, and below the fewest possible",
  );
  const csv = `${(await saved(page, "Download CSV")).buffer}`;
  expect(csv.match(/^On paper: pair \d,,,counts typed by the teacher,/gm)).toHaveLength(3);
  await page.reload();
  await expect(main).toContainText("64 disks");
  await expectNameless();

  await page.getByLabel("Ionah board").getByText("Show").click();
  await button(page, "Discuss").click();
  await page.getByLabel("Tower").selectOption({ index: 3 });
  await click();
  await expect(row("Fewest possible")).toHaveText(["11"]);
  await expect(button(page, "Next")).toBeDisabled();
});

test("the board says what it lacks: a web address on a disk, or a lesson", async ({ page }) => {
  await page.goto(`${fileUrl("class.html")}#board=join&use=doubling`);
  await expect(page.locator("main")).toContainText("The tablets need a web address");
  await expect(page.getByRole("img", { name: "QR code" })).toHaveCount(0);
  await page.getByLabel("The web folder").fill("school.example/maths");
  await expect(page.locator(".address")).toHaveText(
    "school.example/maths/assignment.html#use=doubling",
  );
  await page.goto(`${fileUrl("class.html")}#board=join&use=halving`);
  await expect(page.getByRole("alert")).toContainText("halving");
});

test("the web folder goes from the builder to the board, and on to a new class", async ({
  page,
}) => {
  const follow = async (from, name) =>
    (
      await Promise.all([
        from.context().waitForEvent("page"),
        from.getByRole("link", { name }).click(),
      ])
    )[0];
  await page.goto(fileUrl("assignment-builder.html"));
  await page.getByRole("button", { name: "The upside-down tower" }).click();
  await page.locator(".handover input").fill("school.example/maths");
  const board = await follow(page, "board");
  await button(board, "Next").click();
  await expect(board.locator(".address")).toContainText("school.example/maths/assignment.html");
  await board.getByLabel("The web folder").fill("school.example/7b");
  await button(board, "Next").click();
  for (const key of ["9", "Add"]) await button(board, key).click();
  await board.goBack();
  const next = await follow(board, "New class");
  await expect(next.locator(".address")).toContainText("school.example/7b/assignment.html");
});

test("a height of two digits stays on one line", async ({ page }) => {
  await page.goto(`${fileUrl("class.html")}#board=discuss&use=recursion`);
  await button(page, "Next").click();
  await button(page, "Next").click();
  const heightOf = async (disks) =>
    (await page.locator("[scope=col] > b", { hasText: disks }).boundingBox()).height;
  expect(await heightOf("10")).toBe(await heightOf("2"));
});
