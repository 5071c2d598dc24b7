import { button, drag, expect, position, state, test } from "../../support/browser.js";
import { group, menu, openBuilder, openDrawer, pick, verdict } from "../../support/builder.js";

const slider = (tray, disk) => tray.getByRole("slider", { name: `Disk ${disk}`, exact: true });

/** The middle of a disk's hollow under a post. */
async function hollow(tray, disk, post) {
  const lane = tray.locator(".lane").nth(disk - 1);
  await lane.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const box = await lane.locator(".hollow").nth("ABCDE".indexOf(post)).boundingBox();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

test.use({ reducedMotion: "reduce" });

test("start and goal are arranged by drag, click and keyboard", async ({ page }) => {
  const preview = await openBuilder(page, { disks: "3" });
  await openDrawer(page, "Start and goal");
  await pick(page, "Start", "Arrange");
  const start = group(page, "Start: Arrange");
  await page.mouse.move(...(await hollow(start, 3, "A")));
  await page.mouse.down();
  await page.mouse.move(...(await hollow(start, 3, "C")), { steps: 4 });
  await page.mouse.up();
  await page.mouse.move(...(await hollow(start, 3, "B")));
  expect(await position(preview)).toBe("2,1//3");
  await page.mouse.click(...(await hollow(start, 2, "B")));
  expect(await position(preview)).toBe("1/2/3");
  await expect(verdict(page)).toHaveText("The shortest way takes 2 moves.");

  await pick(page, "Goal", "Arrange");
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowLeft");
  const first = slider(group(page, "Goal: Arrange"), 1);
  await expect(first).toBeFocused();
  await expect(first).toHaveAttribute("aria-valuetext", "Post B");
  await drag(preview, "BC AB");
  expect(await state(preview)).toMatchObject({ position: "/1/3,2", solved: true });
});

test("a magnetic stack turns, unless its base holds it", async ({ page }) => {
  const preview = await openBuilder(page, { kind: "magnetic", disks: "2", start: "R:2,1//" });
  await button(page, "All disks to B").click();
  await button(page, "Turn the stack on B: red side up").click();
  expect(await position(preview)).toBe("/B:2,1/");
  await openDrawer(page, "Rules");
  await menu(page, "Post B").selectOption("Red");
  expect(await position(preview)).toBe("/R:2,1/");
  await expect(button(page, "Turn the stack on B: red side up")).toBeDisabled();
});

test("an arrangement follows each change of tower, and comes back whole", async ({ page }) => {
  const start = "R:4/B:3//B:2,1";
  const choices = { kind: "magnetic", disks: "4", posts: "4", bases: "RNNB", start, goal: "D" };
  const preview = await openBuilder(page, choices);
  await pick(page, "Posts", "3");
  expect(await position(preview)).toBe("R:4/B:3/R:2,1");
  await pick(page, "Tower", "Hanoi");
  await menu(page, "Disks").selectOption("6");
  expect(await position(preview)).toBe("6,5,4/3/2,1");
  await menu(page, "Disks").selectOption("1");
  await expect(verdict(page)).toHaveText("The start is the goal already.");

  await pick(page, "Tower", "Magnetic");
  await pick(page, "Posts", "4");
  await menu(page, "Disks").selectOption("4");
  for (const [name, value] of Object.entries(choices)) {
    await expect(preview).toHaveAttribute(name, value);
  }
  await pick(page, "Start", "Whole tower");
  await page.goBack();
  await expect(preview).toHaveAttribute("start", start);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("a finger slides and taps disks, and scrolls without moving one", async ({ page }) => {
    const preview = await openBuilder(page, { disks: "3", start: "3,2,1//" });
    const start = group(page, "Start: Arrange");
    const device = await page.context().newCDPSession(page);
    const swipe = async ([x, y], right, down) => {
      const touch = (type, touchPoints) =>
        device.send("Input.dispatchTouchEvent", { type, touchPoints });
      await touch("touchStart", [{ x, y }]);
      for (let part = 1; part <= 20; part++) {
        await touch("touchMove", [{ x: x + (right * part) / 20, y: y + (down * part) / 20 }]);
      }
      await touch("touchEnd", []);
    };
    await page.touchscreen.tap(...(await hollow(start, 2, "B")));
    await swipe(await hollow(start, 1, "A"), 220, 0);
    expect(await position(preview)).toBe("3/2/1");

    const empty = await hollow(start, 3, "C");
    const before = await page.evaluate(() => scrollY);
    await swipe(empty, -30, 100);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeLessThan(before);
    expect(await position(preview)).toBe("3/2/1");
    await expect(preview).toBeInViewport({ ratio: 1 });
  });
});
