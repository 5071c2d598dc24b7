// A seeded visitor who does anything, at any moment.

import { fingers } from "../support/browser.js";
import { dice } from "../support/dice.js";
import { ROOT } from "../support/server.js";

/** Good and bad values for every option. */
const VALUES = {
  kind: ["ionah", "hanoi", "magnetic", "magnetic", "?"],
  disks: ["1", "2", "3", "4", "5", "64", "0"],
  bases: ["RNB", "RRR"],
  posts: ["3", "4", "5"],
  routes: ["adjacent", "cyclic"],
  start: ["3/2/1", "R:2/B:1/"],
  goal: ["B", "A", "2/1/"],
  mode: ["watch", "play"],
  algorithm: ["optimal", "62"],
  moves: ["AC AB", "AB AB"],
  scramble: ["3"],
  at: ["1", "7"],
  speed: ["0.1", "9", "1000"],
  controls: ["full", "basic", "none"],
  help: ["none", "hints"],
  lang: ["de", "cs", "xx-"],
  theme: ["dark"],
  idle: ["0.2"],
  remember: ["monkey"],
  autoplay: [""],
  loop: [""],
  captions: ["false"],
  sound: [""],
  kiosk: [""],
};
const KEYS = "Tab Enter Space Escape ArrowLeft ArrowRight Home End a b c 1 2 3".split(" ");

/** One step in a burst is real input, which takes a round trip; the rest are made in the page. */
export const BURST = 10;

/**
 * Chromium keeps the last target of a touch, of a menu and of a drag of selected text alive, even a
 * drag that was refused. This gives each another target, outside the exhibit.
 */
async function distract(page) {
  await page.evaluate(() => {
    const line = Object.assign(document.createElement("p"), { id: "decoy", textContent: "Decoy" });
    line.style.cssText = "position:fixed;inset:0;z-index:9;margin:0";
    document.body.append(line);
  });
  const decoy = page.locator("#decoy");
  await page.touchscreen.tap(8, 8);
  await decoy.selectText();
  await page.mouse.move(8, 8);
  await page.mouse.down();
  await page.mouse.move(80, 80, { steps: 2 });
  await page.mouse.up();
  await decoy.selectText();
  await page.mouse.click(8, 8, { button: "right" });
  await page.mouse.click(80, 80);
  await decoy.evaluate((line) => line.remove());
}

/** `burst` takes some steps, and says how long the longest game in them was. */
export async function monkey(page, seed) {
  const { random, pick } = dice(seed);
  const weighted = (table) => table.flatMap(([weight, make]) => Array(weight).fill(make));
  const point = () => [10 + random() * 620, 10 + random() * 460];

  const hand = await fingers(page);
  const finger = (id) => {
    if (!hand.down.has(id)) return hand.press(id, point());
    return pick([() => hand.slide(id, point(), 1), () => hand.lift(id), () => hand.cancel()])();
  };
  const real = weighted([
    [2, () => page.mouse.move(...point())],
    [1, () => page.mouse.down()],
    [1, () => page.mouse.up()],
    [3, () => finger(pick([0, 1, 2]))],
    [3, () => page.keyboard.press(pick(KEYS))],
  ]);

  const option = (name) => ["option", name, pick([null, ...VALUES[name]])];
  const phase = () => `pointer${pick(["down", "down", "move", "move", "up", "up", "cancel"])}`;
  const scripted = weighted([
    [36, () => ["pointer", phase(), pick([50, 50, 51]), point()]],
    [22, () => ["control", random(), random()]],
    [10, () => ["call", "move", "play", pick(["AB", "AC", "BA", "BC", "CA", "CB", "AA"])]],
    [
      3,
      () => [
        "call",
        ...pick([
          ["undo", "pause"],
          ["redo", "play"],
          ["reset", "reset"],
        ]),
      ],
    ],
    [3, () => ["hinted", pick([1, 4, 9])]],
    [9, () => option(pick(Object.keys(VALUES)))],
    [2, () => ["clear"]],
    [
      3,
      () => [
        "size",
        pick(["", "", "width:300px", "height:200px", "width:0", "display:none", "scale:0.7"]),
      ],
    ],
    [3, () => ["mount", pick([false, true, true, true])]],
    [9, () => ["frame"]],
  ]);

  await page.addScriptTag({ path: `${ROOT}tests/soak/monkey-in-page.js`, type: "module" });
  await page.waitForFunction(() => window.perform);
  const perform = (actions) => page.evaluate((steps) => window.perform(steps), actions);
  return {
    async burst() {
      await pick(real)();
      return perform(Array.from({ length: BURST - 1 }, () => pick(scripted)()));
    },
    /** Leaves the same plain exhibit each time, and lets go of it. */
    async rest() {
      if (hand.down.size > 0) await hand.cancel();
      await page.mouse.up();
      // Writing an option drops the visitor's own choice of it, and a new height begins a new game.
      const options = Object.entries({ lang: "en", mode: "play", disks: "7" });
      await perform([["mount", true], ["clear"], ...options.map((pair) => ["option", ...pair])]);
      await perform([["clear"], ["option", "disks", "6"], ["frame"], ["frame"]]);
      await distract(page);
      await perform([["frame"], ["frame"]]);
    },
  };
}
