// `<ionah-recipe>`. The core's tests try every recipe; these try the cards and what they say.

import {
  assign,
  button,
  call,
  expectAccessible,
  fingers,
  heard,
  middle,
  position,
} from "../../support/browser.js";
import { expect, setOption, stepToEnd, test } from "../../support/figures.js";

const RIGHT = "n-1 x z; 1 x y; n-1 z y";
const card = (recipe, number) => recipe.getByRole("group", { name: `Card ${number}`, exact: true });
const cards = (recipe) => recipe.evaluate((element) => element.cards);

test.use({ hasTouch: true });

test("cards are filled in by keyboard, ordered by touch and mouse, and run", async ({
  page,
  show,
}) => {
  const recipe = await show('<ionah-recipe kind="hanoi" disks="2"></ionah-recipe>');
  await button(recipe, "Run").click();
  await expect(recipe.locator(".outcome")).toHaveText("Fill in card 1 first.");
  for (const [index, key] of [..."1xy"].entries()) {
    await card(recipe, 1).getByRole("combobox").nth(index).press(key);
  }
  expect(await cards(recipe)).toBe("1 x y; ? ? ?; ? ? ?");

  await assign(recipe, { cards: "n-1 z y; 1 x y; n-1 x z" });
  const grip = (number) => middle(card(recipe, number).locator(".grip"));
  const hand = await fingers(page);
  await hand.press(0, await grip(1));
  await hand.slide(0, await grip(3));
  await hand.lift(0);
  await expect.poll(() => cards(recipe)).toBe("1 x y; n-1 x z; n-1 z y");
  await page.mouse.move(...(await grip(3)));
  await page.mouse.down();
  await page.mouse.move(...(await grip(2)));
  await page.mouse.up();
  await button(recipe, "Swap cards 2 and 3").press("Enter");
  await button(recipe, "Swap cards 1 and 2").press("Enter");
  expect(await cards(recipe)).toBe(RIGHT);

  await button(recipe, "Run").click();
  await expect(recipe.locator(".outcome")).toContainText("every height from 1 to 8");
  expect(await position(recipe.locator("ionah-tower"))).toBe("//2,1");
  await expect(recipe.locator(".formula")).toContainText("= 2·S(n−1) + 1");
  await expect(recipe.locator(".growth b")).toHaveText(
    [1, 2, 3, 4, 5, 6, 7, 8].map((disks) => `= ${2 ** disks - 1}`),
  );
  expect(await heard(page, "solve")).toMatchObject([{ cards: RIGHT }]);
  expect(await heard(page, "move")).toEqual([]);
  await expectAccessible(page);

  await setOption(recipe, "counts", "false");
  await expect(recipe.locator(".growth, .formula, .cost")).toHaveCount(0);
  await button(recipe, "Start again").click();
  await expect(recipe.locator(".tally")).toHaveText("Begun, and not yet finished");
});

test("a wrong recipe stops where it goes wrong, and says why", async ({ page, show }) => {
  const recipe = await show("<ionah-recipe></ionah-recipe>");
  for (const [text, disks, blamed, end, reason] of [
    ["n x y; 1 x y; 1 x y", 8, 1, "8,7,6,5,4,3,2,1//", "never ends: card 1"],
    ["n-1 x y; 1 x y; n-1 z y", 3, 1, "3,2//1", "from A to C, but a smaller disk may not"],
    ["n-1 x z; 1 x y; n-1 z x", 3, 3, "3/2/1", "The cause is card 3"],
    ["n-1 x z; 1 x y; n-1 x y", 2, 3, "/1/2", "there is no disk on A"],
    ["n-1 x z; 1 y y; n-1 z y", 2, 2, "2/1/", "carries from C to C"],
    ["n-1 x y; 1 x z; n-1 y z", 2, 1, "/2,1/", "ended on B"],
    ["1 x z; 1 x y; 1 z y", 2, 0, "//2,1", "not at height 3"],
  ]) {
    await assign(recipe, { cards: text, disks });
    await stepToEnd(recipe);
    await expect(recipe.locator(".outcome")).toContainText(reason);
    await expect(recipe.locator(".slip.faulty .grip")).toHaveText(blamed ? [`${blamed}`] : []);
    expect(await position(recipe.locator("ionah-tower")), text).toBe(end);
  }
  expect(await heard(page, "solve")).toEqual([]);

  await assign(recipe, { cards: RIGHT, disks: 3 });
  await button(recipe, "Step forward").click();
  await expect(recipe.locator(".calls li")).toContainText([
    "Carry 3 disks from A to C",
    "Carry 2 disks from A to B",
    "Move 1 disk from A to C",
  ]);
  await call(recipe, "run");
  await assign(recipe, { cards: "n-2 x y" });
  await expect(recipe.getByRole("alert")).toContainText('cards="n-2 x y": use three cards');
});
