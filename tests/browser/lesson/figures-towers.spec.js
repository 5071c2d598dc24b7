// The figures that follow a tower move by move: the counter, the chapters and the map.

import { button, classicMoves, state } from "../../support/browser.js";
import { ASK, expect, onTower, setOption, tableRows, test } from "../../support/figures.js";

/** 1 + the zeros that end a number in a base. */
const diskFor = (count, base) => count.toString(base).match(/0*$/)[0].length + 1;
const tied = (figure, options = "") =>
  `<ionah-${figure} for="t"></ionah-${figure}><ionah-tower id="t" ${options}></ionah-tower>`;

for (const goal of ["B", "C"]) {
  test(`the counter names each disk of a game that ends on ${goal}`, async ({ page, show }) => {
    const counter = await show(tied("counter", 'disks="4"'));
    const moves = classicMoves(4, "A", goal === "B" ? "C" : "B", goal).split(" ");
    for (const [index, move] of moves.entries()) {
      await onTower(page, "move", move);
      const [count, disk] = [index + 1, diskFor(index + 1, 2)];
      await expect(counter.locator(".reading b")).toHaveText([
        String(count),
        count.toString(2).padStart(4, "0"),
      ]);
      await expect(counter.locator(".highest .disk")).toHaveText(String(disk));
      await expect(counter).toContainText(`disk ${disk} moved from ${move[0]} to ${move[1]}`);
    }
  });
}

for (const [bases, countAt] of [
  ["RBB", (made) => 13 - made],
  ["RRB", (made) => made],
]) {
  test(`the counter counts in base 3 on ${bases}, by keyboard`, async ({ show }) => {
    const counter = await show(
      `<ionah-counter kind="magnetic" bases="${bases}" disks="3"></ionah-counter>`,
    );
    for (let made = 1; made <= 13; made++) {
      await counter.getByRole("slider").press("ArrowRight");
      const digits = countAt(made).toString(3).padStart(3, "0");
      const disk = diskFor(Math.max(countAt(made), countAt(made - 1)), 3);
      await expect(counter.locator(".reading b").last()).toHaveText(digits);
      await expect(counter.locator(".highest .disk")).toHaveText(String(disk));
      await expect(counter).toContainText(`disk ${disk} moved`);
    }
  });
}

test("the counter says when its rule does not apply", async ({ page, show }) => {
  const counter = await show(tied("counter"));
  await onTower(page, "move", "AC", "AB", "CA");
  await expect(counter).toContainText("has left the solution");
  await onTower(page, "move", "AB");
  await expect(counter.locator(".reading b")).toHaveText(["3", "00011"]);
  await setOption(page.locator("ionah-tower"), "kind", "magnetic");
  await expect(counter).toContainText("The counting rule does not apply");
});

test("the counter is exact at 64 disks", async ({ show }) => {
  const at = 2n ** 63n;
  const counter = await show(tied("counter", `disks="64" mode="watch" at="${at}"`));
  await expect(counter.locator(".reading b").last()).toHaveText(at.toString(2));
  await expect(counter).toContainText("disk 64 moved from A to C");
});

test("any number is written in four bases", async ({ show }) => {
  const counter = await show('<ionah-counter show="number" number="98"></ionah-counter>');
  const digits = async (row) => counter.locator("dd").nth(row).locator("b").allTextContents();
  await expect(counter.locator("dd").nth(1)).toHaveText("1×81 0×27 1×9 2×3 2×1", {
    useInnerText: false,
  });
  const number = 2n ** 64n + 1n;
  await counter.getByRole("textbox").fill(String(number));
  for (const [row, base] of [2, 3, 10].entries()) {
    await expect.poll(async () => (await digits(row)).join("")).toBe(number.toString(base));
  }
  expect((await digits(3)).reduce((sum, digit) => sum * 60n + BigInt(digit), 0n)).toBe(number);
  await counter.getByRole("textbox").fill("1.5");
  await expect(counter.getByRole("status")).toContainText("Type a whole number from 0 to");
});

test("a chapter jumps the movie and opens into its own", async ({ page, show }) => {
  const steps = await show(tied("steps", 'kind="magnetic" mode="watch"'));
  await expect(steps.locator(".sum").first()).toHaveText(
    "83 = 30 + 1 + 26 + 1 + 4 + 1 + 8 + 1 + 11",
  );
  const same = button(steps, "Carry disks 1–3 from B to C: 26 moves");
  await same.press("Enter");
  expect(await state(page.locator("ionah-tower"))).toMatchObject({ at: "31" });
  await expect(same).toHaveAttribute("aria-current", "step");
  await expect(same).toBeFocused();
  await expect(steps.locator(".sum").nth(1)).toHaveText("26 = 8 + 1 + 8 + 1 + 8");
  await onTower(page, "seek", 30);
  await expect(steps.locator("[aria-current]")).toHaveAccessibleName(/Move disk 5 from A to C/);
});

test("the chapters follow a game, and leave it alone when browsed", async ({ page, show }) => {
  const steps = await show(tied("steps", 'disks="3" moves="AC AB CB"'));
  await button(steps, ASK).click();
  await expect(steps.locator("[aria-current]")).toHaveAccessibleName(/Move disk 3/);
  await button(steps, "Carry disks 1–2 from B to C: 3 moves").click();
  await expect(steps.locator(".sum")).toHaveText(["7 = 3 + 1 + 3", "3 = 1 + 1 + 1"]);
  expect(await state(page.locator("ionah-tower"))).toMatchObject({ moveCount: 3 });
  await onTower(page, "move", "BA");
  await expect(steps).toContainText("has left this solution");
});

test("the chapters of 64 disks are exact, and say how deep they open", async ({ show }) => {
  const steps = await show('<ionah-steps disks="64"></ionah-steps>');
  await expect(steps.locator(".sum b")).toHaveText(
    [64n, 63n, 62n, 61n, 60n, 59n].map((disks) => (2n ** disks - 1n).toLocaleString("en")),
  );
  await expect(steps).toContainText("6 levels at most");
});

test("the map has every position, up to its limit", async ({ show }) => {
  const map = await show("<ionah-map></ionah-map>");
  for (const [kind, sizes] of [
    ["hanoi", [3, 9, 27, 81, 243, 729]],
    ["magnetic", [6, 30, 114, 390]],
  ]) {
    await setOption(map, "kind", kind);
    for (const [index, size] of sizes.entries()) {
      await setOption(map, "disks", index + 1);
      await expect(map.locator(".spot")).toHaveCount(size);
    }
    await setOption(map, "disks", sizes.length + 1);
    await expect(map).toContainText(`shows ${sizes.length} disks at most`);
  }
});

test("the map shows the trail and the way on, once asked", async ({ page, show }) => {
  const map = await show(tied("map", 'disks="2" goal="C"'));
  await onTower(page, "move", "AC", "CB");
  await expect.poll(async () => (await tableRows(map)).length).toBe(3);
  expect(await state(page.locator("ionah-tower"))).toMatchObject({ helped: false });
  await button(map, ASK).press("Enter");
  await expect(map.locator(".card")).toBeFocused();
  await expect
    .poll(() => tableRows(map))
    .toEqual([
      ["0", "2,1//", "your trail"],
      ["1", "2//1", "your trail"],
      ["2", "2/1/", "your trail"],
      ["3", "/1/2", "shortest way on"],
      ["4", "//2,1", "shortest way on"],
    ]);
  const corners = (line) => map.locator(line).evaluate(({ points }) => points.length);
  expect([await corners("polyline.trail"), await corners("polyline.way")]).toEqual([3, 3]);
  expect(await state(page.locator("ionah-tower"))).toMatchObject({ helped: true });
  await setOption(page.locator("ionah-tower"), "posts", 4);
  await expect(map).toContainText("3 posts at most");
});

test("a map by itself is walked by keyboard", async ({ show }) => {
  const map = await show('<ionah-map disks="2"></ionah-map>');
  await button(map, "A→B").press("Enter");
  await expect(button(map, "A→B")).toBeDisabled();
  await button(map, "A→C").press("Enter");
  await button(map, "B→C").press("Enter");
  await expect(map.getByRole("status")).toContainText("That is the goal.");
  await button(map, "Undo").press("Enter");
  await expect(map.getByRole("status")).toContainText("1 move to go.");
});
