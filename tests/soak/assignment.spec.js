// A pupil who does anything, at any moment. `make soak` runs it for longer.

import { assign, call, expect, test } from "../support/browser.js";
import {
  begin,
  decoded,
  deliver,
  elementOf,
  RECIPE,
  SCRIPTS,
  saved,
  textFile,
} from "../support/class.js";
import { dice } from "../support/dice.js";
import { fileUrl, pageOf } from "../support/server.js";

const soak = Boolean(process.env.SOAK);
const ROUNDS = soak ? 60 : 2;
const ACTS = 30;
const STEPS = [
  { puzzle: { disks: 2 } },
  { predict: { disks: 3 } },
  { puzzle: { kind: "magnetic", disks: 3, scramble: 2, seed: "pupil" } },
  { explain: true },
  { recipe: { disks: 2 } },
];
const KEYS = "Tab Tab Enter Space Escape a b c a b c 1 7 Backspace".split(" ");
const ANSWERS = [
  ["AB AC BC", "AB", "BA"],
  ["7", "8", ""],
  ["AB", "AC", "BC", "CB"],
  ["Because"],
  [RECIPE, "n x y"],
];

// Flights would take most of a short run's time.
test.use({ reducedMotion: soak ? "no-preference" : "reduce" });

test("whatever a pupil does, it is there when they return, and the table gives the points that they saw", async ({
  page,
  open,
  site,
  context,
}) => {
  if (soak) test.setTimeout(0);
  const { random, pick } = dice(62);
  await open(elementOf({ version: 1, steps: STEPS }), SCRIPTS);
  const [address, elsewhere] = [page.url(), site.add(pageOf("", []))];
  const element = page.locator("ionah-assignment");
  const acts = [
    () => page.keyboard.press(pick(KEYS)),
    () => page.mouse.click(20 + random() * 700, 100 + random() * 600),
    async () => {
      const boxes = await page
        .locator(".step button")
        .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
      const box = pick(boxes);
      if (box)
        await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2, {
          clickCount: pick([1, 1, 2]),
        });
    },
    () => assign(element, { step: pick([0, 1, 2, 3, 4]) }),
    async () => {
      const answer = pick(ANSWERS[await element.evaluate((it) => it.step)]);
      await call(element, "answer", answer).catch((error) =>
        expect(error.message).toMatch(/moves=|This works in "play"/),
      );
    },
  ];
  /** The work, and what of it is on screen. */
  const work = async (tab = page) => {
    const own = tab.locator("ionah-assignment");
    const { id, steps } = decoded(await call(own, "handIn"));
    const shown = await own.evaluate(({ step, shadowRoot }) => {
      const { position } = shadowRoot.querySelector("ionah-tower")?.state ?? {};
      const typed = shadowRoot.querySelector("#answer")?.value;
      const progress = shadowRoot.querySelector("#progress").textContent;
      return { step, typed, progress, position };
    });
    const answers = steps.map(
      ({ attempts, answer }) => answer ?? attempts?.map(({ seconds, ...attempt }) => attempt),
    );
    return { id, answers, ...shown };
  };
  /** Each returns the tab in which the pupil then sits. */
  const journeys = [
    async () => {
      await page.reload();
      await element.evaluate((it) => it.ready);
      return page;
    },
    async (pupil) => {
      await page.goto(elsewhere);
      await page.goBack();
      await begin(page, pupil);
      return page;
    },
    async (pupil) => {
      const second = await context.newPage();
      await second.goto(address);
      await begin(second, pupil);
      return second;
    },
  ];
  /** A stray press may have left, or changed the name. */
  const comeBack = async (pupil) => {
    const name = await element.evaluate((it) => it.pupil);
    if (name === pupil) return;
    await assign(element, { pupil: name || pupil });
    if (!name) return;
    await page.getByTitle("Correct my name").click();
    await page.locator("#name").fill(pupil);
    await page.keyboard.press("Enter");
  };
  let journey = 0;
  const travel = async (pupil) => {
    // The receipt and the questions about the pupil are not a place in the work.
    await element.evaluate((it) => Object.assign(it, { pupil: it.pupil, step: it.step }) && 0);
    const before = await work();
    const tab = await journeys[journey++ % journeys.length](pupil);
    expect(await work(tab)).toEqual(before);
    if (tab === page) return;
    const text = `From tab ${journey}`;
    await assign(tab.locator("ionah-assignment"), { step: 3 });
    await tab.getByLabel("Your answer").fill(text);
    await tab.close();
    await expect.poll(async () => (await work()).answers[3]).toBe(text);
  };
  const [files, seen] = [[], []];
  for (let round = 10; round < 10 + ROUNDS; round++) {
    const pupil = `Pupil ${round}`;
    await begin(page, pupil);
    const moments = [Math.floor(random() * (ACTS - 1)), ACTS - 1];
    for (let act = 0; act < ACTS; act++) {
      await pick(acts)();
      await comeBack(pupil);
      if (moments.includes(act)) await travel(pupil);
    }
    await assign(element, { step: 1 });
    await call(element, "answer", pick(["7", "8"]));
    files.push(textFile(pupil, (await saved(page, "Hand in")).buffer));
    seen.push(
      await page.locator(".points caption strong, .points caption b").first().textContent(),
    );
    await assign(element, { pupil: "" });
  }
  const table = await context.newPage();
  await table.goto(fileUrl("class.html"));
  await deliver(table, files);
  await expect(table.locator(".total b")).toHaveText(seen);
  await expect(table.getByText("do not bear out")).toHaveCount(0);
});
