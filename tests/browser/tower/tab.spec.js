// A tower keeps what is on screen for the life of its tab.

import {
  assign,
  button,
  call,
  drag,
  drawn,
  expect,
  position,
  state,
  status,
  test,
} from "../../support/browser.js";
import { fileUrl, pageOf } from "../../support/server.js";

test.use({ reducedMotion: "reduce" });

const positions = (scope) =>
  scope.locator("ionah-tower").evaluateAll((all) => all.map((tower) => tower.state.position));

async function reload(page) {
  await page.reload();
  await drawn(page);
}

test("each of a page's towers has its game after a reload and Back, but not on a new visit", async ({
  page,
  open,
}) => {
  const tag = (more = "") => `<ionah-tower disks="2" ${more}></ionah-tower>`;
  await open(tag() + tag() + tag(`forget remember="desk"`) + tag("kiosk idle=9999"));
  const addOne = () =>
    page.evaluate((html) => document.body.insertAdjacentHTML("beforeend", html), tag());
  await addOne();
  await page.locator("ionah-tower").evaluateAll((all) => {
    for (const [index, tower] of all.entries()) tower.move(index === 1 ? "AC" : "AB");
  });
  const address = page.url();
  await reload(page);
  await addOne();
  expect(await positions(page)).toEqual(["2/1/", "2//1", "2,1//", "2,1//", "2,1//"]);
  expect(await page.evaluate(() => [sessionStorage.length, localStorage.length])).toEqual([2, 0]);
  await open(tag());
  expect(await positions(page)).toEqual(["2,1//"]);
  await page.goBack();
  await drawn(page);
  expect((await positions(page)).slice(0, 2)).toEqual(["2/1/", "2//1"]);
  await page.goto("about:blank");
  await page.goto(address);
  await reload(page);
  expect(await positions(page)).toEqual(Array(4).fill("2,1//"));
});

test("a reload keeps the help mark, and the next player can start clean", async ({
  page,
  open,
}) => {
  const tower = await open(`<ionah-tower disks="2" speed="0.1"></ionah-tower>`);
  await button(tower, "Show me").click();
  await reload(page);
  await button(tower, "Back to my game").click();
  await drag(tower, "AB AC BC");
  await expect(status(tower)).toContainText("with help");
  for (const name of ["Next player", "Back to my game"]) await button(tower, name).press("Enter");
  await expect(status(tower)).toContainText("with help");
  await button(tower, "Next player").click();
  await reload(page);
  await drag(tower, "AB AC BC");
  await expect(status(tower)).toContainText("Perfect");
});

test("the next player at a remembered game inherits no help", async ({ page, open }) => {
  const body = `<ionah-tower disks="2" remember="desk"></ionah-tower>`;
  const first = await open(body);
  await drag(first, "AC");
  await button(first, "Hint").click();
  const tower = await open(body);
  for (const name of ["Next player", "Back to my game"]) await button(tower, name).press("Enter");
  expect(await position(await open(body))).toBe("2//1");
  await button(tower, "Next player").click();
  await reload(page);
  await drag(tower, "AB AC BC");
  await expect(status(await open(body))).toContainText("Perfect");
});

test("a reload takes up what another tab has done with a remembered game", async ({
  page,
  context,
  open,
}) => {
  const tower = await open(`<ionah-tower disks="2" remember="desk"></ionah-tower>`);
  await drag(tower, "AB");
  const other = await context.newPage();
  await other.goto(page.url());
  await drawn(other);
  await call(other.locator("ionah-tower"), "move", "AC");
  await reload(page);
  expect(await position(tower)).toBe("/1/2");
});

test("a game outlasts a visit to another exhibit, and an address that a script tidies", async ({
  page,
  site,
}) => {
  await page.goto(`${site.origin}/ionah.html?utm_source=mail#disks=2`);
  await drawn(page);
  const tower = page.locator("ionah-tower");
  await drag(tower, "AB");
  await page.evaluate(() => history.replaceState(null, "", "ionah.html#disks=2"));
  for (const address of ["about:blank", `${site.origin}/ionah.html#disks=3`])
    await page.goto(address);
  await drawn(page);
  for (const _ of [1, 2]) await page.goBack();
  await drawn(page);
  expect(await position(tower)).toBe("2/1/");
});

test("a game's link opens as it was sent, but Back returns to what was done with it", async ({
  page,
  site,
}) => {
  const link = `${site.origin}/ionah.html#kind=hanoi&disks=3&moves=AC`;
  const tower = page.locator("ionah-tower");
  const expectMoves = (count) =>
    expect.poll(async () => (await state(tower))?.moveCount).toBe(count);
  await page.goto(link);
  await drawn(page);
  for (const between of [[], [`${link}+AB+CB`]]) {
    await call(tower, "move", "AB");
    for (const address of [...between, link]) await page.goto(address);
    await expectMoves(1);
  }
  await call(tower, "move", "AB");
  await page.goto(`${link}+AB+CB`);
  await expectMoves(3);
  await page.goBack();
  await expectMoves(2);
});

test("changing an option still starts a new game", async ({ page, open }) => {
  const tower = await open(`<ionah-tower disks="2"></ionah-tower>`);
  await drag(tower, "AB");
  await reload(page);
  for (const disks of [3, 2]) await assign(tower, { disks });
  expect(await position(tower)).toBe("2,1//");
});

for (const more of ["", "&remember=desk"]) {
  test(`a visitor's choices and both games outlast a reload${more}`, async ({ page, site }) => {
    await page.goto(`${site.origin}/ionah.html#controls=full${more}`);
    await drawn(page);
    const tower = page.locator("ionah-tower");
    await drag(tower, "AC AB");
    await tower.getByRole("combobox", { name: "Disks" }).selectOption("4");
    await drag(tower, "AB");
    await tower.getByRole("combobox", { name: "Language" }).selectOption("de");
    await reload(page);
    expect(await position(tower)).toBe("4,3,2/1/");
    await expect(status(tower)).toContainText("1 Zug");
    for (const _ of [1, 2]) await call(tower, "undo");
    expect(await state(tower)).toMatchObject({ position: "5,4,3/2/1", moveCount: 2 });
  });
}

test("equal frames keep their own games when the page round them is reloaded", async ({
  page,
  site,
}) => {
  const source = `${site.origin.replace("127.0.0.1", "localhost")}/ionah.html#disks=2`;
  const frame = `<iframe src="${source}" width="450" height="400" sandbox="allow-scripts allow-same-origin"></iframe>`;
  await page.goto(site.add(pageOf(frame + frame, [])));
  const towers = [0, 1].map((at) =>
    page.locator("iframe").nth(at).contentFrame().locator("ionah-tower"),
  );
  await drag(towers[0], "AB");
  await drag(towers[1], "AC");
  await page.reload();
  for (const [at, kept] of ["2/1/", "2//1"].entries())
    await expect.poll(async () => (await state(towers[at]))?.position).toBe(kept);
});

test("a file hands out a code and not its path, and a pasted game opens as it was sent", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(`${fileUrl("ionah.html")}#disks=2&goal=C&controls=none`);
  await drawn(page);
  const tower = page.locator("ionah-tower");
  await drag(tower, "AC CB AC BC");
  await button(tower, "Copy code").click();
  await expect(status(tower)).toContainText("copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^#kind=ionah/);
  for (const _ of [1, 2]) {
    await page.keyboard.press("Control+V");
    await expect(button(tower, "Replay")).toBeVisible();
    expect(await state(tower)).toMatchObject({ moveCount: 4, helped: false });
    await button(tower, "Back to the first detour").press("Enter");
    expect(await state(tower)).toMatchObject({ moveCount: 0, helped: true });
  }
});
