// A seeded pupil who does anything to the recipe, at any moment. `make soak` runs it at length.

import { expect, test } from "../support/figures.js";

const STEPS = process.env.SOAK ? 60_000 : 600;

/** Runs in the page. It returns how often each ending was met. */
async function meddle(recipe, steps) {
  let seed = 62;
  const pick = (items) => {
    seed = (seed * 48271) % 2147483647;
    return items[seed % items.length];
  };
  const all = (selector) => [...recipe.shadowRoot.querySelectorAll(selector)];
  const right = "n-1 x z; 1 x y; n-1 z y";
  // The first carries two disks and no more.
  const wrong = ["1 x z; 1 x y; 1 z y", "1 x z; 1 x y; 1 z y", "n x y; 1 x y; 1 y x", "", "<b>"];
  const endings = {};
  const wrongly = [];
  recipe.addEventListener("ionah-run", ({ detail: { ending, works, cards } }) => {
    const outcome = works ? "works" : ending;
    endings[outcome] = (endings[outcome] ?? 0) + 1;
    const stands = recipe.shadowRoot.querySelector("ionah-tower")?.state?.solved;
    if (works !== (cards === right) || (works && !stands)) wrongly.push(cards);
  });
  const step = async () => {
    await new Promise(requestAnimationFrame);
    for (let count = 0; count < 8; count++) {
      all(".controls button")[1]?.click();
      await recipe.updateComplete;
    }
  };
  const choose = () => {
    const menu = pick(all("select"));
    if (!menu) return;
    menu.value = pick([...menu.options]).value;
    menu.dispatchEvent(new Event("change"));
  };
  const actions = [
    ...[step, step, step, choose, choose, choose],
    () => pick(all("button"))?.click(),
    () => recipe.run(),
    ...Array(3).fill(() => (recipe.cards = pick([right, right, ...wrong]))),
    () => (recipe.disks = pick([1, 2, 2, 3, 3, 8, 9])),
    () => Object.assign(recipe, { kind: pick(["ionah", "hanoi"]), lang: pick(["en", "cs"]) }),
    () => recipe.parentElement.append(recipe),
    () => new Promise(requestAnimationFrame),
    () => new Promise(requestAnimationFrame),
  ];
  for (let done = 0; done < steps; done++) {
    await pick(actions)();
    await recipe.updateComplete;
  }
  return { endings, wrongly };
}

test("a monkey at the recipe breaks nothing, and only the right one works", async ({ show }) => {
  if (process.env.SOAK) test.setTimeout(0);
  const recipe = await show("<ionah-recipe></ionah-recipe>");
  const { endings, wrongly } = await recipe.evaluate(meddle, STEPS);
  expect(wrongly).toEqual([]);
  expect(Object.keys(endings)).toEqual(expect.arrayContaining(["works", "done"]));
  await recipe.evaluate((element) => {
    Object.assign(element, { cards: "n-1 x z; 1 x y; n-1 z y", disks: 1, lang: "en" }).run();
  });
  await expect(recipe).toContainText("Your recipe works!");
});
