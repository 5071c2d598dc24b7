// A teacher at the class table who reloads, leaves or opens a second tab at any moment.

import { expect, test } from "../support/browser.js";
import { deliver, handIn, played, SEVEN, TOWERS, textFile } from "../support/class.js";
import { dice } from "../support/dice.js";

const soak = Boolean(process.env.SOAK);
const ROUNDS = soak ? 300 : 3;
const ACTS = 10;
const ASSIGNMENTS = [
  { ...TOWERS, id: "towers" },
  { ...TOWERS, id: "towers", steps: TOWERS.steps.with(1, { predict: { disks: 4 } }) },
  { ...TOWERS, heading: "Last week" },
];

/** Presses one button that keeps the hand-ins, in the dialog if that is open. Runs in the page. */
async function press(which) {
  const dialog = document.querySelector("dialog");
  const buttons = dialog
    ? dialog.querySelectorAll("button")
    : document.querySelectorAll(":is(.notices, table) button");
  buttons[Math.floor(which * buttons.length)]?.click();
  await new Promise(requestAnimationFrame);
}

/** All but the line about the last delivery. Runs in the page. */
function read() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  return {
    texts: all(".notices, .results, dialog").map((part) => part.textContent),
    fields: all("textarea, select").map((field) => field.value),
    chosen: all("[aria-sort], [aria-pressed=true]").map((it) => [it.textContent, it.ariaSort]),
  };
}

async function shown(page) {
  await expect(page.locator("main")).toHaveAttribute("aria-busy", "false");
  return page.evaluate(read);
}

test("whatever was in the class table is there after a reload, Back and a second tab", async ({
  page,
  context,
  site,
}) => {
  if (soak) test.setTimeout(0);
  const { random, below, pick } = dice(62);
  const address = `${site.origin}/class.html`;
  const code = () => {
    const steps = [played("AB", pick([SEVEN, "AC"])), { answer: pick(["15", "1023"]) }, {}, {}];
    const work = { id: `${below(8)}`, revision: below(9), assignment: pick(ASSIGNMENTS), steps };
    return handIn(pick(["Ada", "Ben", "Cem"]), work).slice(0, pick([Infinity, Infinity, 250]));
  };
  const type = (text) =>
    page.locator("#codes").evaluate((field, value) => {
      Object.assign(field, { value }).dispatchEvent(new Event("input"));
    }, text);
  const choose = (last) => () =>
    page
      .locator("select")
      .nth(last)
      .evaluate((menu) => {
        menu.selectedIndex = 1 - menu.selectedIndex;
        menu.dispatchEvent(new Event("change"));
      });
  const acts = [
    () =>
      deliver(
        page,
        [1, 2].map(() => textFile(`${below(20)}.txt`, code())),
      ),
    () => type(code()),
    choose(0),
    choose(-1),
    ...Array(5).fill(() => page.evaluate(press, random())),
  ];
  const interruptions = [
    () => page.reload(),
    async () => {
      await page.goto(site.add("Elsewhere"));
      await page.goBack();
    },
    async () => {
      const other = await context.newPage();
      await other.goto(address);
      await deliver(other, [textFile("other", handIn("Otto"))]);
      await expect(other.locator("tbody tr")).toHaveCount(1);
      await other.close();
      await page.reload();
    },
  ];
  await page.goto(address);
  await deliver(page, [textFile("first", handIn("Ida", { assignment: ASSIGNMENTS[0] }))]);
  const seen = new Set();
  for (let round = 0; round < ROUNDS; round++) {
    for (let act = below(2 * ACTS); act >= 0; act--) await pick(acts)();
    const before = await shown(page);
    await interruptions[round % interruptions.length]();
    expect(await shown(page), `round ${round}`).toEqual(before);
    seen.add(before.texts.join());
  }
  expect(seen.size).toBeGreaterThan(ROUNDS / 2);
});
