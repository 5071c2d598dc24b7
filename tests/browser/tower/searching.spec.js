// The tower's searches, which run in slices. How long they take is in the benchmarks.

import { assign, button, call, drag, expect, state, status, test } from "../../support/browser.js";
import { exposeWasmMemory } from "../../support/probes.js";

const bar = (scope) => scope.getByRole("progressbar");
const megabytes = (page) => page.evaluate(() => wasmMemory.buffer.byteLength / 1e6);

/** Adds towers, and notes each value that their progress bars show from one task to the next. */
function addTowers([options, count]) {
  const towers = Array.from({ length: count }, () =>
    Object.assign(document.createElement("ionah-tower"), options),
  );
  document.body.append(...towers);
  window.shown = new Set();
  setInterval(() => {
    for (const { shadowRoot } of towers) {
      const progress = shadowRoot.querySelector("progress");
      if (progress) shown.add(progress.value);
    }
  });
}

/** Keeps the messages that start each slice back, until the function that it returns is called. */
function holdSlices() {
  const { postMessage } = MessagePort.prototype;
  const ports = [];
  MessagePort.prototype.postMessage = function () {
    ports.push(this);
  };
  return () => {
    MessagePort.prototype.postMessage = postMessage;
    for (const port of ports) port.postMessage(null);
  };
}

test.beforeEach(({ page }) => page.addInitScript(exposeWasmMemory));

test("a figure does not rush the search of the tower that it is tied to", async ({
  page,
  open,
}) => {
  await open("", ["ionah.js", "ionah-figures.js"]);
  const release = await page.evaluateHandle(holdSlices);
  await page.locator("main").evaluate((main) => {
    main.innerHTML = `<ionah-tower id="t" posts="4" disks="11" mode="watch" algorithm="optimal"></ionah-tower>
      <ionah-table for="t"></ionah-table>`;
  });
  await expect(bar(page.locator("ionah-tower"))).toBeVisible();
  await release.evaluate((go) => go());
  await expect(page.locator("ionah-tower [part=count]")).toContainText("of 65");
  await expect(page.locator("ionah-table .heading")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("nothing is searched with help=none, and ten equal puzzles share one search", async ({
  page,
  open,
}) => {
  await open("");
  await page.evaluate(addTowers, [{ posts: 5, disks: 9, help: "none" }, 10]);
  const towers = page.locator("ionah-tower");
  await drag(towers.first(), "AB");
  expect(await page.evaluate(() => shown.size)).toBe(0);
  const before = await megabytes(page);

  await towers.evaluateAll((all) => {
    for (const tower of all) tower.help = "full";
  });
  await expect(status(towers.last())).toContainText("27");
  await expect(status(towers.first())).toContainText("27");
  await expect(bar(page)).toHaveCount(0);
  expect(await page.evaluate(() => shown.size)).toBeGreaterThan(3);
  // A search of 5^9 positions keeps 1 MB, and its queue takes about 4 more.
  expect((await megabytes(page)) - before).toBeLessThan(9);
});

test("the game goes on during a search, and help comes for the position on show", async ({
  page,
  open,
}) => {
  const tower = await open(`<ionah-tower posts="4" disks="10"></ionah-tower>`);
  await expect(status(tower)).toContainText("49");
  await expect(bar(tower)).toHaveCount(0);

  const slices = await page.evaluateHandle(holdSlices);
  await button(tower, "Hint").click();
  await expect(bar(tower)).toBeVisible();
  await drag(tower, "AB");
  await expect(bar(tower)).toHaveCount(0);
  expect(await state(tower)).toMatchObject({ moveCount: 1, helped: false });

  await button(tower, "Show me").click();
  await slices.evaluate((release) => release());
  await expect.poll(() => state(tower)).toMatchObject({ mode: "watch", length: "48" });
});

test("a scramble opens in slices, and a call that cannot wait gets the same one", async ({
  page,
  open,
}) => {
  await open("");
  const options = { posts: 4, disks: 10, scramble: 45, seed: 7 };
  await page.evaluate(addTowers, [options, 1]);
  const tower = page.locator("ionah-tower");
  await tower.evaluate((element) => element.ready);
  expect(await page.evaluate(() => shown.size)).toBeGreaterThan(1);
  const { position } = await state(tower);

  await page.reload();
  await page.evaluate(() => Ionah.ready);
  const atOnce = await page.evaluate((given) => {
    const { position } = Object.assign(document.createElement("ionah-tower"), given).state;
    return [position, new Ionah.Puzzle({ start: position, goal: "BCD" }).distance()];
  }, options);
  expect(atOnce).toEqual([position, 45n]);
});

test("a searched puzzle with no solution says so once the search has ended", async ({ open }) => {
  const tower = await open(`<ionah-tower posts="4" disks="9" routes="AB BC CD"></ionah-tower>`);
  await expect(status(tower)).toContainText("no solution");
  expect(await call(tower, "hint")).toBeNull();
  await assign(tower, { routes: "AB BC CD DA" });
  await expect(button(tower, "Hint")).toBeVisible();
});
