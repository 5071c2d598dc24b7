// Short here; `make soak` runs the same at full length.

import { call, expect, fingers, heard, part } from "../support/browser.js";
import { dice } from "../support/dice.js";
import { exposeWasmMemory } from "../support/probes.js";
import { play, rowsOf, SCENES, show, stateOf, stopClock, test } from "../support/station.js";
import { expectFlat } from "./footprint.js";

const soak = Boolean(process.env.SOAK);
const DAYS = soak ? 366 : 2;
const VISITORS_A_DAY = 5;
const STEPS = soak ? 4000 : 120;
const EVERYTHING = `usage sound take-home="https://museum.example/ionah.html"`;

test.use({ hasTouch: true, viewport: { width: 640, height: 480 } });
test.beforeEach(async ({ page }) => {
  if (soak) test.setTimeout(0);
  await page.addInitScript(exposeWasmMemory);
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.realFrame = () => new Promise(request);
  });
});

/**
 * Each chooses a language and a scene, presses about in it, and wins a level. The day's last one
 * stays long enough to be painted, and walks away. Returns the state that the first one found.
 */
async function visitors(station, [first, count]) {
  const press = async (selector, nth) => {
    const buttons = station.shadowRoot.querySelectorAll(selector);
    buttons[nth % buttons.length]?.click();
    await station.updateComplete;
  };
  const found = station.state;
  for (let visitor = first; visitor < first + count; visitor++) {
    await press("[part=language]", visitor);
    await press("[part=tile]", visitor);
    await press(".stage button, .middle button", Math.floor(visitor / 6));
    const last = visitor === first + count - 1;
    for (let frame = 0; last && frame < 2; frame++) await realFrame();
    station.show({ scene: "play", level: 2 });
    await station.updateComplete;
    const tower = station.shadowRoot.querySelector("ionah-tower");
    while (!tower.state.solved) tower.move(tower.hint());
    await station.updateComplete;
    if (!last) station.reset();
    await station.updateComplete;
  }
  return found;
}

test("a station's year of visitors leaves nothing behind but its totals", async ({
  page,
  station,
}) => {
  await stopClock(page, "2030-01-01T12:00");
  const element = await station(EVERYTHING);
  const handle = await element.elementHandle();
  let day = 0;
  const run = async (days) => {
    for (const end = day + days; day < end; day++) {
      const found = await handle.evaluate(visitors, [day * VISITORS_A_DAY, VISITORS_A_DAY]);
      expect(found).toEqual({ scene: "home", level: null, lang: "en" });
      await page.clock.fastForward(24 * 3600_000);
    }
    expect(await heard(page, "error")).toEqual([]);
  };
  // A short run is all warm-up: it is still meeting its first templates.
  if (soak) await expectFlat(page, DAYS, run, { spareWasm: 2 ** 20 });
  else await run(DAYS);
  const days = rowsOf(await call(element, "usageCsv"));
  expect(days.map(({ visits, won_play_2: wins }) => [visits, wins])).toEqual(
    Array(DAYS).fill([String(VISITORS_A_DAY), String(VISITORS_A_DAY)]),
  );
});

test("a scene that gives way to another is let go", async ({ page, station }) => {
  await stopClock(page);
  const element = await station();
  await expectFlat(page, 4, async (rounds) => {
    for (let round = 0; round < rounds; round++) {
      for (const scene of [...SCENES, SCENES[0], "home"]) await show(element, { scene });
      await page.clock.fastForward(24 * 3600_000);
    }
  });
});

test("a monkey at a station breaks nothing", async ({ page, station }) => {
  const element = await station(EVERYTHING);
  const { random, pick } = dice(31);
  // Half of all touches go to the buttons along the bottom.
  const point = () => [10 + random() * 620, pick([10 + random() * 460, 420 + random() * 50])];
  const hand = await fingers(page);
  const finger = (id) => {
    if (!hand.down.has(id)) return hand.press(id, point());
    return pick([() => hand.slide(id, point(), 1), () => hand.lift(id), () => hand.cancel()])();
  };
  const options = [
    ["idle", "0.3"],
    ["theme", "light"],
    ["languages", "cs de"],
    ["sound", "false"],
  ];
  const deeds = [
    ...Array(5).fill(() => page.mouse.click(...point())),
    ...Array(5).fill(() => finger(Math.floor(random() * 10))),
    () => page.keyboard.press(pick("Tab Enter Space Escape ArrowLeft End a b c".split(" "))),
    () => page.keyboard.type("abacbc"),
    () => show(element, { scene: pick(SCENES) }),
    () =>
      element.evaluate((it, [name, value]) => {
        if (it.getAttribute(name) === value) it.removeAttribute(name);
        else it.setAttribute(name, value);
      }, pick(options)),
  ];
  const seen = new Set();
  for (let step = 0; step < STEPS; step++) {
    await pick(deeds)();
    seen.add((await stateOf(element)).scene);
  }
  expect(seen.size).toBeGreaterThan(3);
  expect(await heard(page, "error")).toEqual([]);

  if (hand.down.size > 0) await hand.cancel();
  await element.evaluate((it) => it.removeAttribute("idle"));
  await call(element, "reset");
  await part(element, "tile").first().tap();
  await play(element, "AB AC BC");
  await expect(part(element, "stars").locator(".earned")).toHaveCount(2);
});
