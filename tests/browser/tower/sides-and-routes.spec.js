import {
  assign,
  button,
  call,
  drag,
  drawn,
  expect,
  heard,
  position,
  post,
  state,
  status,
  test,
} from "../../support/browser.js";

test("undo takes back a move that no move can, also out of a dead end", async ({ page, open }) => {
  const tower = await open(`<ionah-tower disks="2" routes="AB AC BC"></ionah-tower>`);
  await drag(tower, "AC");
  await expect(status(tower)).toContainText("no way to the goal from here");
  await drag(tower, "CA");
  expect(await heard(page, "refuse")).toMatchObject([{ reason: "route" }]);
  await button(tower, "Undo").click();
  await expect(status(tower)).not.toContainText("no way");
  await drag(tower, "AB AC BC");
  await expect(status(tower)).toContainText("Solved in 3 moves");

  await assign(tower, { kind: "magnetic", sides: 3, routes: null });
  await drag(tower, "AB BC");
  await expect(post(tower, "C")).toHaveAccessibleName(/yellow side up/);
  await button(tower, "Undo").click();
  expect(await position(tower)).toBe("R:2/B:1/");
  await button(tower, "Redo").click();
  expect(await position(tower)).toBe("R:2//Y:1");
});

test("hints solve plates on their own routes, and links and kept games carry both", async ({
  page,
  open,
  site,
}) => {
  const rules = `kind="magnetic" sides="3" disks="3" routes="1-2, 2-3, 3-1" remember="plates"`;
  const tower = await open(`<ionah-tower ${rules}></ionah-tower>`);
  await drag(tower, "AB BC AB");
  const game = await state(tower);
  expect(game.position).toBe("R:3/B:2/Y:1");
  const link = await call(tower, "share");
  await page.reload();
  await drawn(page);
  expect(await state(tower)).toEqual(game);
  await assign(tower, { sides: 4 });
  expect(await state(tower)).toMatchObject({ moveCount: 0 });

  await page.goto(`${site.origin}/ionah.html${link}`);
  await drawn(page);
  expect(await state(tower)).toEqual(game);
  await tower.evaluate((element) => {
    while (!element.state.solved) element.move(element.hint());
  });
  expect(await state(tower)).toMatchObject({ moveCount: 21 });
});

test("a move list may number its posts", async ({ open }) => {
  const tower = await open(`<ionah-tower disks="3" moves="13 12"></ionah-tower>`);
  expect(await position(tower)).toBe("3/2/1");
  await assign(tower, { moves: "1-3" });
  expect(await position(tower)).toBe("3,2//1");
});
