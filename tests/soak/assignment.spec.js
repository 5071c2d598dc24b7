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
import { fileUrl } from "../support/server.js";

const soak = Boolean(process.env.SOAK);
const ROUNDS = soak ? 60 : 2;
const ACTS = 40;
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

test("whatever a pupil does, a reload keeps it and the table gives the points that they saw", async ({
  page,
  open,
  context,
}) => {
  if (soak) test.setTimeout(0);
  const { random, pick } = dice(62);
  await open(elementOf({ version: 1, steps: STEPS }), SCRIPTS);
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
  const work = async () => {
    const { steps } = decoded(await call(element, "handIn"));
    return steps.map(
      ({ attempts, answer }) => answer ?? attempts?.map(({ seconds, ...attempt }) => attempt),
    );
  };
  const [files, seen] = [[], []];
  for (let round = 10; round < 10 + ROUNDS; round++) {
    const pupil = `Pupil ${round}`;
    await begin(page, pupil);
    for (let act = 0; act < ACTS; act++) {
      await pick(acts)();
      if ((await element.evaluate((it) => it.pupil)) !== pupil) await assign(element, { pupil });
    }
    const before = await work();
    await page.reload();
    await element.evaluate((it) => it.ready);
    expect(await work()).toEqual(before);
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
