// What a visitor's settings and a host's layout must not break, in any element.

import { assign, button, drawn, expect, part, test } from "../../support/browser.js";
import { assignmentOf, elementOf, SCRIPTS, sitting, TOWERS } from "../../support/class.js";
import { FIGURES, stepToEnd } from "../../support/figures.js";

test.use({ reducedMotion: "reduce" });

const ELEMENTS = [
  ...[...FIGURES, "ionah-recipe", "ionah-lab", "ionah-tower"].map((tag) => `<${tag}></${tag}>`),
  '<ionah-tower kind="magnetic" mode="watch" controls="full"></ionah-tower>',
  elementOf(TOWERS),
  elementOf(TOWERS),
];

test("every element fills a flex row, fits a phone in large type, and reads in high contrast", async ({
  page,
  open,
}) => {
  const rows = ELEMENTS.map((element) => `<div style="display:flex">${element}</div>`);
  await open(rows.join(""), [...SCRIPTS, "ionah-lab.js"]);
  const hosts = page.locator("main > div > *");
  await hosts.evaluateAll((all) => Promise.all(all.map((host) => host.ready)));
  await assign(hosts.last(), { pupil: "Ada" });
  const narrow = (all) => all.filter((host) => host.offsetWidth < 400).map((it) => it.localName);
  expect(await hosts.evaluateAll(narrow)).toEqual([]);

  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await page.setViewportSize({ width: 390, height: 800 });
  await page.emulateMedia({ forcedColors: "active", colorScheme: "light" });
  await drawn(page);
  const stickingOut = (controls) =>
    controls
      .filter((control) => {
        const { left, right, width } = control.getBoundingClientRect();
        return width > 0 && (left < 8 || right > 382) && !control.closest(".scrolls, .gallery");
      })
      .map((control) => control.outerHTML);
  const controls = hosts.locator("button, input, select, textarea");
  await expect.poll(() => controls.evaluateAll(stickingOut)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  const lines = await part(page.locator("main > div > ionah-tower").first(), "heading").evaluate(
    (heading) => heading.firstElementChild.getClientRects().length,
  );
  expect(lines).toBeLessThan(4);

  // The browser lays a white plate behind words whose colours it forces.
  const blank = (all) =>
    all
      .filter((element) => {
        const { color, forcedColorAdjust } = getComputedStyle(element);
        const isWhite = color === "rgb(255, 255, 255)";
        return isWhite && forcedColorAdjust === "auto" && element.textContent.trim();
      })
      .map((element) => element.outerHTML);
  expect(await hosts.locator("*").evaluateAll(blank)).toEqual([]);
});

test("large type on a phone leaves the timeline's letters and numbers whole", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const tower = await open(`<ionah-tower kind="magnetic" mode="watch"></ionah-tower>`);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await tower.getByRole("button", { name: "Transcript" }).click();
  const letter = await part(tower, "lanes").getByText("A", { exact: true }).boundingBox();
  const length = await part(tower, "timeline").getByText("30", { exact: true }).boundingBox();
  const timeline = await part(tower, "timeline").boundingBox();
  expect(letter.x).toBeGreaterThanOrEqual(timeline.x);
  expect(length.y + length.height).toBeLessThanOrEqual(timeline.y + timeline.height);
});

test("a sum in Hebrew keeps its order, and a long explanation prints whole", async ({
  page,
  open,
}) => {
  const task = "הסבירו מדוע 64 - 1 = 63 מהלכים";
  const steps = assignmentOf({ explain: true, task });
  const element = await sitting(page, open, steps);
  await element.evaluate((it, text) => {
    it.after(Object.assign(document.createElement("ionah-tower"), { task: text }));
  }, task);
  for (const shown of [element.locator("#task"), part(page, "task")]) {
    await expect(shown).toContainText("63");
    const [first, last] = await shown.evaluate((it) => {
      const text = [...it.childNodes].find((node) => node instanceof Text && /63/.test(node.data));
      return ["64", "63"].map((number) => {
        const range = new Range();
        range.setStart(text, text.data.indexOf(number));
        range.setEnd(text, text.data.indexOf(number) + 2);
        return range.getBoundingClientRect().x;
      });
    });
    expect(first).toBeLessThan(last);
  }

  await page.getByLabel("Your answer").fill("And one more.\n".repeat(60).trim());
  await page.emulateMedia({ media: "print" });
  const printed = (it) => it.clientHeight / Number.parseFloat(getComputedStyle(it).lineHeight);
  expect(await element.locator(".written").evaluate(printed)).toBeGreaterThan(60);
  await expect(page.getByLabel("Your answer")).toBeHidden();
});

test("on a small phone a wrong recipe's reason and the race's last column are in view", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open("<ionah-recipe></ionah-recipe><ionah-ratios></ionah-ratios>", SCRIPTS);
  const recipe = page.locator("ionah-recipe");
  await assign(recipe, { cards: "n-1 x z; 1 x y; n-1 z x" });
  await button(recipe, "Run").scrollIntoViewIfNeeded();
  await stepToEnd(recipe);
  await expect(recipe.getByText("The cause is card 3")).toBeInViewport({ ratio: 1 });

  await page.locator("ionah-ratios summary").click();
  const hidden = (box) => box.scrollWidth - box.clientWidth;
  expect(await page.locator("ionah-ratios details .scrolls").evaluate(hidden)).toBe(0);
});
