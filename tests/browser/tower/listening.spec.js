// By keyboard and screen reader alone.

import { button, expect, position, post, test } from "../../support/browser.js";

const said = (tower) => tower.getByRole("status");

test("it says which disk is which, and what became of each", async ({ page, open }) => {
  const tower = await open(
    `<ionah-tower disks="3"></ionah-tower><ionah-tower kind="magnetic"></ionah-tower>`,
  );
  await expect(
    tower.getByRole("group", { name: /Disk 1 is the largest\. Keys A to C or 1 to 3/ }),
  ).toBeVisible();
  await post(tower, "A").focus();
  await expect(tower.locator(".keys")).toBeVisible();
  await page.keyboard.type("abab");
  await expect(said(tower)).toContainText("Disk 2 went back to A.");
  await button(tower, "Undo").press("Enter");
  await expect(said(tower)).toHaveText("Undone: disk 1 back from B to A. 0 moves");
  await button(tower, "Redo").press("Enter");
  await expect(said(tower)).toHaveText("Redone: disk 1 from A to B. 1 move");

  const magnetic = page.locator("ionah-tower").last();
  await post(magnetic, "A").focus();
  await page.keyboard.type("13");
  await expect(said(magnetic)).toHaveText("Disk 1 from A to C. It turned over. It now shows blue.");
});

test("the post keys work wherever the focus is, on any keyboard", async ({ page, open }) => {
  const tower = await open(`<ionah-tower disks="3" controls="full"></ionah-tower>`);
  await button(tower, "Hint").press("Enter");
  await page.keyboard.type("ac");
  expect(await position(tower)).toBe("3,2//1");

  const devtools = await page.context().newCDPSession(page);
  const press = async (...keys) => {
    for (const [key, code] of keys)
      for (const type of ["keyDown", "keyUp"])
        await devtools.send("Input.dispatchKeyEvent", { type, key, code });
  };
  // French, then Czech number rows.
  await press(["&", "Digit1"], ["é", "Digit2"], ["š", "Digit3"], ["ě", "Digit2"]);
  expect(await position(tower)).toBe("3/2,1/");
  // A French A is where the Q is; a Russian keyboard has no C.
  await press(["a", "KeyQ"], ["с", "KeyC"]);
  expect(await position(tower)).toBe("/2,1/3");
});
