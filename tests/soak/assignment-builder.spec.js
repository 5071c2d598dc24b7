// A teacher who sets an assignment, and reloads, goes Back or opens a second tab at any moment.

import { expect, test } from "../support/browser.js";
import { dice } from "../support/dice.js";

const soak = Boolean(process.env.SOAK);
const ROUNDS = soak ? 300 : 4;
const ACTS = 10;
const TEXTS = ["", "", "3", "2,1//", "B", "Věže & 100%25", "</script> #1"];

/** Uses one control of the design. Runs in the page. */
function use([which, how, text]) {
  const controls = document.querySelectorAll(".making :is(button, input, select, textarea)");
  const control = controls[Math.floor(which * controls.length)];
  if (control.matches("select")) {
    // Low towers, whose searches end at once.
    control.selectedIndex = Math.floor(how * Math.min(control.length, 4));
    control.dispatchEvent(new Event("change"));
  } else if (control.matches("textarea, [type=text]")) {
    Object.assign(control, { value: text }).dispatchEvent(new Event("input"));
  } else if (!control.matches(".plain")) control.click();
}

/** The link holds the id. Runs in the page. */
function read() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const fields = all(".making :is([type=text], :checked, textarea), #link");
  return [
    ...fields.map((field) => field.value),
    ...all(".step, .appraisal").map((part) => part.textContent),
  ];
}

test("whatever was in the assignment builder is there after a reload, Back and a second tab", async ({
  page,
  context,
  site,
}) => {
  if (soak) test.setTimeout(0);
  const { random, below, pick } = dice(62);
  const start = (tab) => tab.locator(".starts button").nth(below(5)).click();
  const act = (tab) => tab.evaluate(use, [random(), random(), pick(TEXTS)]);
  const interruptions = [
    () => page.reload(),
    async () => {
      await page.goto(site.add("Elsewhere"));
      await page.goBack();
    },
    async () => {
      await page.getByRole("button", { name: "New assignment", exact: true }).click();
      await page.getByRole("textbox", { name: "Title" }).fill("Another");
      await page.goBack();
    },
    async (before) => {
      const other = await context.newPage();
      await other.goto(await page.evaluate(() => location.href));
      await expect.poll(() => other.evaluate(read)).toEqual(before);
      await start(other);
      await act(other);
      await other.close();
      await page.reload();
    },
  ];
  await page.goto(`${site.origin}/assignment-builder.html`);
  const seen = new Set();
  for (let round = 0; round < ROUNDS; round++) {
    if (below(4) === 0) await start(page);
    await page.locator(".making").waitFor();
    for (let left = below(2 * ACTS); left >= 0; left--) await act(page);
    const before = await page.evaluate(read);
    await interruptions[round % interruptions.length](before);
    await expect.poll(() => page.evaluate(read), `round ${round}`).toEqual(before);
    seen.add(before.join());
  }
  expect(seen.size).toBeGreaterThan(ROUNDS / 2);
});
