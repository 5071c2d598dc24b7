// Short here; `make soak` runs the same at full length.

import { button, doubleClick, expect, test } from "../support/browser.js";
import { exposeWasmMemory } from "../support/probes.js";
import { expectFlat } from "./footprint.js";
import { BURST, monkey } from "./monkey.js";

const soak = Boolean(process.env.SOAK);
const STEPS = soak ? 200_000 : 3000;
const SEEDS = [62, 83];
const MOUNTS = soak ? 1000 : 40;
/** A visitor every ten minutes, day and night, for 30 days. */
const VISITORS = soak ? 4320 : 40;

test.use({ hasTouch: true, viewport: { width: 640, height: 480 } });
test.beforeEach(async ({ page }) => {
  if (soak) test.setTimeout(0);
  await page.addInitScript(exposeWasmMemory);
});

for (const seed of SEEDS) {
  test(`a monkey with seed ${seed} breaks nothing`, async ({ page, open }) => {
    // Or a sideways swipe would leave the page.
    await open("<style>html { overscroll-behavior: none }</style><ionah-tower></ionah-tower>");
    const { burst, rest } = await monkey(page, seed);
    let longestGame = 0;
    const run = async (count) => {
      for (let done = 0; done < count; done += BURST)
        longestGame = Math.max(longestGame, await burst());
    };
    const rounds = STEPS / SEEDS.length;
    // A short run is all warm-up: it is still meeting its first large puzzles. The spare nodes are
    // for a message that comes and goes, or a rare template that Lit caches late.
    if (soak)
      await expectFlat(page, rounds, run, {
        settle: rest,
        spareWasm: 2 ** 20,
        spareNodes: 20,
      });
    else await run(rounds);
    expect(longestGame).toBeGreaterThan(3);
  });
}

test("a pressed button is let go once others have taken its place", async ({ page, open }) => {
  const tower = await open(`<ionah-tower speed="0.1"></ionah-tower>`);
  const pressed = await button(tower, "Show me").evaluateHandle((it) => new WeakRef(it));
  await doubleClick(button(tower, "Show me"));
  await expect(button(tower, "Back to my game")).toBeVisible();
  // Chromium itself keeps the last target of the mouse.
  await page.mouse.click(1, 1);
  await page.requestGC();
  expect(await pressed.evaluate((reference) => reference.deref()?.outerHTML)).toBeUndefined();
});

test("exhibits that come and go leave nothing behind", async ({ page, open }) => {
  await open("");
  const cycle = async (count) => {
    for (let index = 0; index < count; index++) {
      const options = [
        { kiosk: true },
        { kind: "magnetic", mode: "watch", autoplay: true },
        { controls: "full" },
        { disks: 0 },
      ];
      const tower = Object.assign(document.createElement("ionah-tower"), options[index % 4]);
      document.body.append(tower);
      // Some leave before they are drawn, some in mid-move.
      for (let frame = 0; frame < index % 5; frame++) {
        await new Promise(requestAnimationFrame);
        if (tower.state?.mode === "play") tower.move("AB");
      }
      tower.remove();
    }
  };
  await expectFlat(page, MOUNTS, (count) => page.evaluate(cycle, count), { spareWasm: 2 ** 18 });
});

test("a kiosk's month of visitors leaves nothing behind", async ({ page, open }) => {
  await page.clock.install();
  const tower = await open(
    `<ionah-tower kiosk kind="magnetic" controls="full" remember="hall"></ionah-tower>`,
  );
  const visit = (element) => {
    element.dispatchEvent(new PointerEvent("pointerdown"));
    for (let move = 0; move < 5; move++) element.move(element.hint());
    return element.state.moveCount;
  };
  const handle = await tower.elementHandle();
  const run = async (count) => {
    for (let visitor = 0; visitor < count; visitor++) {
      expect(await handle.evaluate(visit)).toBe(5);
      await page.clock.runFor(50);
      await page.clock.fastForward(600_000);
      await page.clock.runFor(50);
    }
  };
  await expectFlat(page, VISITORS, run);
});
