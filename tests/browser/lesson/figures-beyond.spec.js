// The figures that leave the tower behind: the legend and the balance.

import { button } from "../../support/browser.js";
import { expect, grouped, onTower, tableRows, test } from "../../support/figures.js";

const ALL_MOVES = 2n ** 64n - 1n;
const NOW = new Date("2030-01-01T00:00:19Z");

/** Where a disk of 64 lies after so many moves: even disks go round one way, odd ones the other. */
function postOf(disk, moves) {
  const turns = (moves + 2n ** BigInt(disk - 1)) / 2n ** BigInt(disk);
  return (disk % 2 ? "ABC" : "ACB")[turns % 3n];
}

test("the priests make one move a second from the chosen date", async ({ page, show }) => {
  await page.clock.setFixedTime(NOW);
  const legend = await show("<ionah-legend></ionah-legend>");
  const made = BigInt((NOW - Date.UTC(1883, 0, 1)) / 1000);
  await expect(legend.locator(".made")).toHaveText(grouped(made));
  await expect(legend.locator(".left")).toHaveText(grouped(ALL_MOVES - made));
  await expect(legend.locator(".time b")).toHaveText(
    `${grouped((ALL_MOVES - made) / 31_556_952n)} years`,
  );
  const disks = Array.from({ length: 64 }, (_, index) => 64 - index);
  expect(await tableRows(legend)).toEqual(
    [..."ABC"].map((post) => [
      post,
      disks.filter((disk) => postOf(disk, made) === post).join(", "),
    ]),
  );

  await legend.locator("input").pressSequentially("01012030");
  await expect(legend.locator(".made")).toHaveText("19");
  await expect(legend).toContainText("The bottom 59 of the 64 disks have never moved.");
  await page.clock.setFixedTime(new Date(+NOW + 1000));
  await expect(legend.locator(".made")).toHaveText("20");
  await legend.locator("input").fill("2031-01-01");
  await expect(legend).toContainText("have yet to begin");
  await button(legend, "At the Big Bang").press("Enter");
  await expect(legend.locator(".made")).toHaveText(grouped(13_800_000_000n * 31_556_952n));
});

test("a tied legend times the tower's own moves", async ({ page, show }) => {
  const legend = await show(
    '<ionah-legend for="t"></ionah-legend><ionah-tower id="t" disks="12"></ionah-tower>',
  );
  await onTower(page, "move", "AB");
  await expect(legend.locator(".left")).toHaveText("4,094");
  await expect(legend.locator(".time")).toHaveText("1 hour 8 minutes, 14 seconds");
});

const weight = (balance, mass) =>
  balance.getByRole("radiogroup", { name: `Weight ${mass}`, exact: true });
const tilt = (balance) =>
  balance.locator(".beam").evaluate((beam) => parseFloat(beam.style.rotate));

test("the balance is played by keyboard, and its beam tilts", async ({ show }) => {
  const balance = await show("<ionah-balance></ionah-balance>");
  const push = (mass, key) => weight(balance, mass).locator(":checked").press(key);
  expect(await tilt(balance)).toBeLessThan(0);
  await push(9, "ArrowRight");
  await expect(balance).toContainText("The right pan is heavier.");
  expect(await tilt(balance)).toBeGreaterThan(0);
  await push(3, "ArrowLeft");
  await push(1, "ArrowLeft");
  await expect(balance).toContainText("Balanced! 5 = 9 − 3 − 1");
  await expect(balance.locator(".reading")).toHaveText("In balanced ternary: 0 +1 −1 −1");
  expect(await tilt(balance)).toBe(0);
});

test("hints alone weigh a load with five weights", async ({ show }) => {
  const balance = await show('<ionah-balance weights="81 27 9 3 1" load="65"></ionah-balance>');
  await expect(balance).toContainText("every load from 1 to 121, each in just one way");
  for (let hint = 0; hint < 5; hint++) {
    await button(balance, "Hint").click();
    const [, mass, side] = (await balance.locator(".verdict").innerText()).match(
      /(\d+) on the (\w+)/,
    );
    await weight(balance, mass).getByRole("radio", { name: side }).check();
  }
  await expect(balance).toContainText("65 = 81 + 9 + 3 − 27 − 1");
});

test("weights of one's own show the loads that they miss", async ({ show }) => {
  const balance = await show('<ionah-balance load="4"></ionah-balance>');
  await balance.getByRole("textbox").fill("5; 2");
  await expect(balance.locator(".coverage")).toContainText("miss 3 of the loads up to 7: 1, 4, 6");
  await expect(balance.locator("s")).toHaveText(["1", "4", "6"]);
  await button(balance, "Hint").click();
  await expect(balance).toContainText("cannot weigh 4");
  for (const bad of ["1 2 3 4 5 6 7", "200 200", "0", "<b>"]) {
    await balance.getByRole("textbox").fill(bad);
    await expect(balance).toContainText("Type 1 to 6 whole numbers that add up to 364 at most.");
    await expect(balance.getByRole("textbox")).toHaveValue(bad);
  }
  await balance.getByRole("textbox").fill("1 2");
  await expect(balance).toContainText("every load from 1 to 3, some in more than one way");
});

test("a tied balance has a weight for each disk, and the count as its load", async ({ show }) => {
  const balance = await show(
    '<ionah-balance for="t"></ionah-balance><ionah-tower id="t" disks="3" mode="watch" at="7"></ionah-tower>',
  );
  await expect(balance.locator(".switch :checked + span")).toHaveText(["9", "3", "1"]);
  await expect(balance.locator(".current")).toHaveText("7");
});
