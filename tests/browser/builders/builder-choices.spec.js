import {
  button,
  expect,
  expectAccessible,
  position,
  state,
  status,
  test,
} from "../../support/browser.js";
import {
  field,
  menu,
  openBuilder,
  openDrawer,
  pick,
  startFrom,
  verdict,
} from "../../support/builder.js";

const download = (page) => button(page, "Download your exhibit");

test.use({ reducedMotion: "reduce" });

test("starting points and a reload keep the teacher's words", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const preview = await openBuilder(page);
  await field(page, "Your title").pressSequentially("Year 7 & co ");
  await field(page, "Your task").pressSequentially("Count\nthem.");
  for (const [name, least, shown] of [
    ["A first lesson", 7, { position: "3,2,1//", mode: "play" }],
    ["The “62” movie", 83, { mode: "watch", length: "83", playing: true }],
    ["The museum’s tower", 31, { position: "5,4,3,2,1//", mode: "play" }],
    ["Four posts", 33, { position: "8,7,6,5,4,3,2,1///" }],
  ]) {
    await startFrom(page, name);
    await expect(page.getByRole("button", { pressed: true, name })).toBeVisible();
    await expect(verdict(page)).toHaveText(`The shortest way takes ${least} moves.`);
    expect(await state(preview)).toMatchObject(shown);
  }
  await page.reload();
  await expect(verdict(page)).toContainText("33 moves");
  await expect(field(page, "Your title")).toHaveValue("Year 7 & co ");
  await expect(field(page, "Your task")).toHaveValue("Count\nthem.");
  await expect(status(preview)).toContainText("Count\nthem.", { useInnerText: true });
});

test("only algorithms that fit are offered, and one that stops fitting waits", async ({ page }) => {
  const preview = await openBuilder(page, { kind: "magnetic", mode: "watch" });
  await menu(page, "Algorithm").selectOption("100");
  expect((await state(preview)).length).toBe("121");
  await pick(page, "Tower", "Hanoi");
  expect((await state(preview)).length).toBe("31");
  await expect(page.getByText("The “100” algorithm does not fit")).toBeVisible();
  await expect(menu(page, "Algorithm").getByRole("option")).toHaveText([
    /usual/,
    /classic.*31 moves/,
    /shortest.*31 moves/,
  ]);
  await pick(page, "Tower", "Magnetic");
  expect((await state(preview)).length).toBe("121");
});

test("it warns of no way, and of a puzzle too large for hints", async ({ page }) => {
  await openBuilder(page, { kind: "magnetic", routes: "cyclic" });
  await expect(verdict(page)).toContainText("There is no way");
  await expect(download(page)).toBeEnabled();
  await pick(page, "Play or watch", "Watch");
  await menu(page, "Disks").selectOption("20");
  await pick(page, "Posts", "5");
  await expect(verdict(page)).toContainText("There is no movie");
  await expect(download(page)).toBeDisabled();

  await startFrom(page, "Four posts");
  await menu(page, "Disks").selectOption("64");
  await expect(verdict(page)).toContainText(/18,433 moves.*Hints go up to 12 disks/);
  await expect(download(page)).toBeEnabled();
});

test("a scramble follows its numbers, and a bad one can be corrected", async ({ page }) => {
  const preview = await openBuilder(page, { scramble: "12" });
  const first = await position(preview);
  await button(page, "Another").click();
  expect(await position(preview)).not.toBe(first);
  await field(page, "Scramble number").fill("1");
  expect(await position(preview)).toBe(first);

  await menu(page, "Disks").selectOption("3");
  await expect(verdict(page)).toContainText("at most 7 moves from the goal");
  await expect(preview.getByRole("alert")).toContainText("use at most 7");
  await expect(download(page)).toBeDisabled();
  await field(page, "Moves from the goal").fill("4");
  await expect(status(preview)).toContainText("fewest possible: 4");
  await expect(verdict(page)).toContainText("4 moves");
});

test("nonsense in the fragment is named, and a starting point clears it", async ({ page }) => {
  for (const name of ["kind", "disks", "posts", "routes", "start", "goal", "mode", "scramble"]) {
    const preview = await openBuilder(page, { [name]: "-1/x", heading: "Mine" });
    await expect(preview.getByRole("alert")).toContainText(`${name}="-1/x"`);
    await expect(download(page)).toBeDisabled();
    await startFrom(page, "A first lesson");
    await expect(status(preview)).toContainText("Mine");
  }
});

test("a kiosk stays inside its preview", async ({ page }) => {
  const preview = await openBuilder(page);
  await openDrawer(page, "Help, language and look");
  await page.getByRole("checkbox", { name: "Kiosk" }).check();
  await expect(preview).toHaveCSS("position", "fixed");
  expect(await preview.boundingBox()).toEqual(await page.locator(".screen").boundingBox());
  await page.getByRole("checkbox", { name: "Kiosk" }).uncheck();
});

test.describe("in a German browser", () => {
  test.use({ locale: "de-AT" });

  test("the page and the exhibit speak German, and each can change", async ({ page }) => {
    const preview = await openBuilder(page);
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
    await expect(verdict(page)).toHaveText("Der kürzeste Weg hat 31 Züge.");
    await expect(status(preview)).toContainText("Turm von Ionah");
    await openDrawer(page, "Hilfe, Sprache");
    await menu(page, "Sprache").selectOption("fr");
    await menu(page, "Sprache dieser Seite").selectOption("en");
    await expect(page).toHaveTitle("Tour d’Ionah 5 · 31 coups · Make your own exhibit");
    await expect(preview).toHaveAttribute("lang", "fr");
  });
});

const EVERY_FIELD = {
  kind: "magnetic",
  disks: "3",
  posts: "5",
  bases: "RNNNB",
  start: "R:3/B:2//R:1/",
  goal: "////B:3,2,1",
  mode: "watch",
  sound: "",
  sides: "4",
  routes: "AB BC CD DE EA BA",
  address: "school.example",
};

for (const [colorScheme, width, language] of [
  ["light", 320, "de"],
  ["dark", 1280, "en"],
]) {
  test(`${colorScheme} at ${width} px it is accessible and fits`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    const preview = await openBuilder(page, { ...EVERY_FIELD, page: language });
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    const targets = page.locator(
      "a[href], button, select, textarea, summary, .lane, label:has(input)",
    );
    const small = await targets.evaluateAll((all) =>
      all
        .filter((target) => target.getRootNode() === document)
        .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 44)
        .map((target) => target.outerHTML),
    );
    expect(small).toEqual([]);
    await page.locator("textarea").last().focus();
    for (let step = 0; step < 30; step++) {
      await page.keyboard.press("Shift+Tab");
      const covered = await page.evaluate(() => {
        const { x, y, width, height } = document.activeElement.getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, y + height / 2).closest(".preview");
      });
      expect(covered).toBeNull();
    }
    await expect(preview).toBeInViewport({ ratio: 1 });
  });
}
