// Short here; `make soak` runs the same at full length.

import { expect, test } from "../support/browser.js";
import { openLab } from "../support/lab.js";

const STEPS = process.env.SOAK ? 3000 : 60;

/** Presses buttons at random, and holds the lab's counts against its buttons and its tower. */
async function monkey(lab, steps) {
  await lab.ready;
  const root = lab.shadowRoot;
  let seed = 62;
  const pick = (list) => {
    seed = (seed * 48271) % 2147483647;
    return list[seed % list.length];
  };
  const seen = new Set();
  for (let step = 0; step < steps; step++) {
    await lab.updateComplete;
    const panel = pick([".rules", ".rules", ".rules", ".gallery", ".counts"]);
    pick(
      [...root.querySelectorAll(`${panel} button`)].slice(0, panel === ".counts" ? 4 : 99),
    ).click();
    await new Promise(requestAnimationFrame);
    if (step % 9 === 8) document.querySelector("main").append(lab);
    await lab.updateComplete;

    const { rules, counts } = lab.state;
    const tower = root.querySelector("ionah-tower");
    const fault = (what) => new Error(`Step ${step}, ${lab.share()}: ${what}`);
    const puzzle = new Ionah.Puzzle(tower.puzzle);
    const count = counts[Number(tower.disks) - 1];
    if (count !== undefined && count !== (puzzle.distance()?.toString() ?? null))
      throw fault(`the tower does not take ${count} moves`);
    if (tower.puzzle.routes !== rules.routes) throw fault("the tower has other routes");
    if (new URLSearchParams(location.hash.slice(1)).get("routes") !== lab.routes)
      throw fault("the address has other routes");
    const hint = tower.hint();
    if (hint && !root.querySelector(`[data-route=${hint.from}${hint.to}][aria-pressed=true]`))
      throw fault("a hint takes a route that is off");
    seen.add(JSON.stringify(rules));
  }
  return seen.size;
}

test("a monkey in the lab finds its counts, tower and address in agreement", async ({ page }) => {
  if (process.env.SOAK) test.setTimeout(0);
  const lab = await openLab(page);
  expect(await lab.evaluate(monkey, STEPS)).toBeGreaterThan(20);
});
