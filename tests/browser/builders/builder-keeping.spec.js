// Nothing typed or arranged is lost, and the preview, the count and the download agree.

import { readFileSync } from "node:fs";
import { button, expect, position, state, status, test } from "../../support/browser.js";
import {
  field,
  group,
  menu,
  openBuilder,
  openDrawer,
  pick,
  save,
  startFrom,
  verdict,
} from "../../support/builder.js";

test.use({ reducedMotion: "reduce" });

test("Back undoes a starting point, and keeps what was typed since", async ({ page }) => {
  const preview = await openBuilder(page);
  await startFrom(page, "A first lesson");
  await field(page, "Your title").fill("Year 7");
  await field(page, "Your task").fill("Count.");
  await menu(page, "Disks").selectOption("4");
  const expectKept = async (kind) => {
    await expect(preview).toHaveAttribute("kind", kind);
    await expect(field(page, "Your title")).toHaveValue("Year 7");
    await expect(field(page, "Your task")).toHaveValue("Count.");
    await expect(menu(page, "Disks")).toHaveValue("4");
  };
  await page.reload();
  await expectKept("hanoi");
  await page.goBack();
  await expectKept("ionah");
  await page.goForward();
  await expectKept("hanoi");

  await page.getByRole("link", { name: "Station" }).click();
  await page.getByRole("link", { name: "Exhibit", exact: true }).click();
  await expectKept("hanoi");
  await expect(page).toHaveTitle("Year 7 · Make your own exhibit");
});

test("switching a way off and on brings its arrangement back", async ({ page }) => {
  const choices = { start: "4,1/3/2", goal: "/2,1/4,3", routes: "AB BA BC CA" };
  const preview = await openBuilder(page, choices);
  await pick(page, "Start", "Scramble");
  await field(page, "Moves from the goal").fill("3");
  await pick(page, "Start", "Whole tower");
  await pick(page, "Goal", "Whole tower");
  await menu(page, "Where the tower ends").selectOption("B");
  await pick(page, "A disk may move", "Next door");
  await startFrom(page, "A first lesson");
  await page.reload();
  await menu(page, "Disks").selectOption("4");
  await openDrawer(page, "Start and goal");
  await openDrawer(page, "Rules");
  await pick(page, "Start", "Scramble");
  await expect(preview).toHaveAttribute("scramble", "3");
  await pick(page, "Start", "Arrange");
  await pick(page, "Goal", "Arrange");
  await pick(page, "A disk may move", "Your own");
  for (const [name, value] of Object.entries(choices))
    await expect(preview).toHaveAttribute(name, value);
  await pick(page, "Goal", "Whole tower");
  await expect(preview).toHaveAttribute("goal", "B");

  await menu(page, "Disks").selectOption("2");
  await group(page, "Start: Arrange").getByRole("slider", { name: "Disk 1" }).press("ArrowRight");
  await menu(page, "Disks").selectOption("4");
  expect(await position(preview)).toBe("4/3,1/2");
});

test("the preview's own menus change the design", async ({ page }, info) => {
  const preview = await openBuilder(page, { controls: "full", heading: "Mine", task: "Count." });
  await menu(preview, "Disks").selectOption("3");
  await expect(verdict(page)).toHaveText("The shortest way takes 7 moves.");
  await menu(preview, "Tower").selectOption("Magnetic, coloured");
  await expect(verdict(page)).toHaveText("The shortest way takes 13 moves.");
  await expect(status(preview)).toContainText(/Mine.*Count\./s);
  await menu(preview, "Play or watch").selectOption("100");
  await expect(preview).toHaveAttribute("mode", "watch");
  await menu(preview, "Language").selectOption("fr");
  await expect(preview).toHaveAttribute("lang", "fr");
  expect(await state(preview)).toMatchObject({ length: "13" });
  const text = readFileSync(await save(page, "Download your exhibit", info), "utf8");
  expect(text).toContain(
    '<ionah-tower kind="magnetic" disks="3" bases="RBB" mode="watch" algorithm="100"',
  );
});

test("the builder reads an address as ionah.html does", async ({ page }) => {
  const preview = await openBuilder(page);
  for (const [fragment, least, shown] of [
    ["KIND=Magnetic&amp;bases=rbb&amp;mode=Watch.", 121, { mode: "watch", length: "121" }],
    ["kind%3Dmagnetic%26bases%3Dcoloured%26discs%3D2", 4, { position: "R:2,1//" }],
    ["start=3/2/1/&kiosk=no", 3, { position: "3/2/1/" }],
    ["kind=magnetic&sides=3&disks=4&hlep=none", 35, { mode: "play" }],
  ]) {
    await page.evaluate((hash) => location.assign(`#${hash}`), fragment);
    await expect(verdict(page), fragment).toHaveText(`The shortest way takes ${least} moves.`);
    expect(await state(preview)).toMatchObject(shown);
    await expect(preview).not.toHaveAttribute("kiosk");
  }
  await expect(page.getByText("“hlep”, which was not used. Did you mean “help”?")).toBeVisible();

  await openDrawer(page, "Open a link or code");
  await page
    .getByRole("textbox", { name: "link or code" })
    .fill("Mine: #kind=hanoi&disks=2&moves=AB+AC+BC.");
  await expect(page.getByRole("link", { name: "Show it" })).toHaveAttribute(
    "href",
    "ionah.html#kind=hanoi&disks=2&moves=AB+AC+BC",
  );
  await button(page, "Edit its puzzle").click();
  expect(await position(preview)).toBe("2,1//");
  await page.goBack();
  await expect(verdict(page)).toContainText("35 moves");
});

test("an offered scramble looks scrambled, and numbers are read as typed", async ({ page }) => {
  const preview = await openBuilder(page, { kind: "hanoi" });
  await openDrawer(page, "Start and goal");
  await pick(page, "Start", "Scramble");
  await menu(page, "Disks").selectOption("3");
  expect(await position(preview)).toMatch(/^\d\/\d\/\d$/);
  await field(page, "Moves from the goal").fill("7");
  await expect(verdict(page)).toContainText("This scramble is a whole tower");
  await menu(page, "Disks").selectOption("8");
  await field(page, "Moves from the goal").fill("100");
  await field(page, "Scramble number").fill("1,000");
  await button(page, "Another").click();
  await expect(field(page, "Scramble number")).toHaveValue("1001");
});

test("in German every fault is worded in German, with its limit", async ({ page }) => {
  await openBuilder(page, { page: "de" });
  for (const [choices, said] of [
    ["disks=3&scramble=12", "höchstens 7 Züge"],
    ["disks=20&posts=4&scramble=5", "höchstens 12 Scheiben"],
    ["disks=99", "Scheiben: „99“ geht nicht. Geben Sie eine Zahl bis 64 ein."],
    ["kiosk&idle=lang", "Neustart: „lang“"],
    [
      `task=${"x".repeat(1001)}`,
      "Ihre Aufgabe: Das ist zu lang. Möglich sind höchstens 1.000 Zeichen.",
    ],
    ["theme=boost", "Farben: „boost“ ist nicht lesbar."],
  ]) {
    await page.evaluate((hash) => location.assign(`#page=de&${hash}`), choices);
    await expect(verdict(page)).toContainText(said);
    await expect(button(page, "Exponat herunterladen")).toBeDisabled();
  }
});

test("a long search runs in slices, while the page answers", async ({ page }) => {
  await openBuilder(page, { kind: "hanoi", posts: "5", help: "none" });
  const seen = await menu(page, "Disks").evaluate((select) => {
    Object.assign(select, { value: "8" }).dispatchEvent(new Event("change"));
    return document.querySelector(".verdict").textContent;
  });
  expect(seen).toBe("Looking for the shortest way…");
  await expect(verdict(page)).toHaveText("The shortest way takes 23 moves.");

  const searching = await page.evaluate(async () => {
    location.assign("#posts=4&disks=12&scramble=80");
    await new Promise((resolve) => addEventListener("hashchange", resolve));
    const tower = document.querySelector("ionah-tower");
    const soon = new Promise((resolve) => setTimeout(resolve, 0, true));
    const changed = new Promise((resolve) =>
      tower.addEventListener("ionah-change", () => resolve(false)),
    );
    return [
      tower.scramble,
      heard.at(-1).state.position.includes("12"),
      await Promise.race([soon, changed]),
    ];
  });
  expect(searching).toEqual(["80", false, true]);
});
