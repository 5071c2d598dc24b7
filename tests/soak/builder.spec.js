// A teacher who presses anything. Short here; `make soak` runs the same at full length.

import { expect, test } from "../support/browser.js";
import { field, openBuilder } from "../support/builder.js";
import { dice } from "../support/dice.js";

const STEPS = process.env.SOAK ? 5000 : 120;

/** Uses one control, and returns what the page then shows. Runs in the page. */
async function press([which, how]) {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const controls = all(
    ".gallery button, .tray :is(button, input), .fields :is(select, [type=radio], [type=checkbox])",
  );
  const control = controls[Math.floor(which * controls.length)];
  if (control.matches("select")) {
    // Low towers, whose searches end at once.
    control.selectedIndex = Math.floor(how * Math.min(control.length, 5));
    control.dispatchEvent(new Event("change"));
  } else if (control.matches("[type=range]")) {
    control.value = Math.round(how * control.max);
    control.dispatchEvent(new Event("input"));
  } else control.click();
  const tower = document.querySelector("ionah-tower");
  const { state } = tower;
  await new Promise((resolve) => setTimeout(resolve));

  if (!state) return { refused: all(".verdict.warning").length > 0 };
  const link = new URL(document.querySelector("#link").value);
  const linked = Object.fromEntries(new URLSearchParams(link.hash.slice(1)));
  const said = /shortest way takes ([\d,]+)/.exec(all(".verdict")[0].textContent)?.[1];
  const copy = Object.assign(document.createElement("ionah-tower"), linked, { remember: null });
  return {
    heading: tower.heading,
    puzzles: [tower.puzzle, copy.puzzle],
    counts: said && [said.replaceAll(",", ""), String(new Ionah.Puzzle(tower.puzzle).distance())],
  };
}

test("whatever is pressed, the title stays, and preview, count and link agree", async ({
  page,
}) => {
  if (process.env.SOAK) test.setTimeout(0);
  await openBuilder(page, { disks: "3", start: "3/2/1", address: "school.example" });
  await field(page, "Your title").fill("Year 7");
  const { random } = dice(62);
  let counted = 0;
  for (let step = 0; step < STEPS; step++) {
    const { refused, heading, puzzles, counts } = await page.evaluate(press, [random(), random()]);
    expect(refused, page.url()).not.toBe(false);
    if (refused) continue;
    expect([heading, puzzles[0], counts?.[0]], page.url()).toEqual([
      "Year 7",
      puzzles[1],
      counts?.[1],
    ]);
    if (counts) counted++;
  }
  expect(counted).toBeGreaterThan(STEPS / 4);
});
