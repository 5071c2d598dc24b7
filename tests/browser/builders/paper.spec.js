// The paper tower and the worksheets.

import { button, expect, test } from "../../support/browser.js";
import { saved } from "../../support/class.js";
import { fileUrl } from "../../support/server.js";

const sheets = async (page, format) =>
  String(await page.pdf({ format })).match(/\/Type \/Page\b/g).length;

/** In millimetres, from the corner of the picture. */
const boxes = (shapes) =>
  shapes.evaluateAll((all) =>
    all.map((shape) => {
      const [box, whole] = [shape, shape.closest("svg")].map((it) => it.getBoundingClientRect());
      const [left, right] = [box.left - whole.left, whole.right - box.right];
      return [left, right, box.width, box.height].map((px) => (px * 25.4) / 96);
    }),
  );

test.use({ reducedMotion: "reduce" });

test("eight magnets print on two sheets and fold edge to edge, and nine are refused", async ({
  page,
}) => {
  await page.goto(`${fileUrl("builder.html")}#kind=magnetic&disks=9`);
  await page.getByText("Print a tower to hold").click();
  await expect(button(page, "Paper tower")).toBeDisabled();
  await expect(page.getByText("A paper tower has at most 8 disks")).toBeVisible();

  await page.goto("about:blank");
  await page.goto(`${fileUrl("builder.html")}#kind=magnetic&disks=8&bases=RBB&lang=pl`);
  await page.getByText("Print a tower to hold").click();
  const kit = await saved(page, "Paper tower");
  await page.goto("about:blank");
  await page.setContent(String(kit.buffer));
  await expect(page.locator(".advice")).toContainText("Wytnij");
  expect([await sheets(page, "A4"), await sheets(page, "Letter")]).toEqual([2, 2]);
  const faces = await boxes(page.locator(".disks :has(> text) > path:first-child"));
  expect(faces).toHaveLength(16);
  const [red, blue] = [0, 1].map((side) => faces.filter((_, at) => at % 2 === side));
  const mirrored = ([left, right, ...size]) => [right, left, ...size];
  expect(blue).toEqual(red.map((box) => mirrored(box).map((mm) => expect.closeTo(mm, 1))));
  expect(red.map((box) => Math.round(box[3]))).toEqual([64, 58, 52, 46, 40, 34, 28, 22]);
});

test("a lesson's steps share mats, and its worksheet has the notebook and fits one sheet", async ({
  page,
}) => {
  await page.goto(fileUrl("kits/doubling.html"));
  await expect(page.locator("header p")).toHaveText(["1234", "6", "7", "8"]);
  await expect(page.locator(".disks")).toHaveCount(2);
  await page.goto(fileUrl("worksheets/doubling.html"));
  const notebook = page.locator(".notebook table").first();
  await expect(notebook.getByRole("rowheader")).toHaveText([..."23456"]);
  const scramble = await page.locator("section").nth(5).locator("svg text").allTextContents();
  expect(scramble).toEqual(expect.arrayContaining([..."1234"]));
  expect([await sheets(page, "A4"), await sheets(page, "Letter")]).toEqual([2, 2]);
});
