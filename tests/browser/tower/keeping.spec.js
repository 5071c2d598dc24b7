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

async function follow(page, address) {
  await page.goto("about:blank");
  await page.goto(address);
  await drawn(page);
  return page.locator("ionah-tower");
}

// Releases have saved these. Never edit them: add more.
const KEPT_LINK =
  "#kind=magnetic&disks=3&bases=RNB&moves=AC+AB&heading=Klasse+7b+%F0%9F%97%BC&helped=&lang=de";
const KEPT_GAME = `{"version":1,"rules":"ionah NNN any 3,2,1// BC","start":"3,2,1//","moves":"AC AB","helped":true}`;
const KEPT_RECORD = `{"version":2,"rules":"ionah NNN any 3,2,1// BC","helped":false,"helpedBefore":true,"fromMovie":false,"start":"3,2,1//","moves":"AC","tally":"1 0 0 0 0 0 0 900 0 0","attempts":"3,2,1//;AB;0 0 0 0 1 2 3 4200 1 1","totals":"0 0 0 0 0 0 0 0 0 0"}`;

test.use({ reducedMotion: "reduce" });

test("a released link still opens", async ({ page, site }) => {
  const tower = await follow(page, `${site.origin}/ionah.html${KEPT_LINK}`);
  expect(await state(tower)).toMatchObject({ position: "R:3/B:2/B:1", moveCount: 2, helped: true });
  await expect(status(tower)).toContainText(/Klasse 7b 🗼[\s\S]*2 Züge/);
});

test("a released stored game still opens", async ({ page, open }) => {
  await page.addInitScript((game) => localStorage.setItem("ionah:desk", game), KEPT_GAME);
  const tower = await open(`<ionah-tower disks="3" remember="desk"></ionah-tower>`);
  expect(await state(tower)).toMatchObject({ position: "3/2/1", moveCount: 2, helped: true });
});

test("a stored game of version 2 opens with its record", async ({ page, open }) => {
  await page.addInitScript((game) => localStorage.setItem("ionah:desk", game), KEPT_RECORD);
  const tower = await open(`<ionah-tower disks="3" remember="desk"></ionah-tower>`);
  expect((await tower.evaluate((element) => element.record)).attempts).toMatchObject([
    { moves: "AB", hints: 1, refused: 2, undone: 3, seconds: 4.2, sawSolution: true },
    { moves: "AC", hints: 0, seconds: 0.9, sawSolution: false },
  ]);
  expect(await call(tower, "share")).toBe("#kind=ionah&helped-before=&disks=3&moves=AC");
});

for (const [name, options, act] of [
  ["a game", `kind="magnetic" heading="A &amp; B #1 +100%"`, (tower) => drag(tower, "AB AC")],
  [
    "a scrambled game",
    `scramble="9" seed="4" posts="4"`,
    async (tower) => call(tower, "move", await call(tower, "hint")),
  ],
  [
    "a movie's place",
    `mode="watch" disks="64" autoplay`,
    async (tower) => {
      await call(tower, "pause");
      await call(tower, "seek", "13235983813068437484");
    },
  ],
  [
    "a game that a movie handed over",
    `mode="watch" algorithm="classic" at="4"`,
    async (tower) => {
      await button(tower, "Try it from here").click();
      await drag(tower, "BA");
    },
  ],
  [
    "a game that was finished from the solution",
    `disks="2" speed="0.1"`,
    async (tower) => {
      await button(tower, "Show me").click();
      await call(tower, "pause");
      await call(tower, "seek", 2);
      await button(tower, "Try it from here").click();
      await drag(tower, "BC");
      await expect(status(tower)).toContainText("Finished from the solution");
    },
  ],
]) {
  test(`share() carries ${name}`, async ({ page, site, open }) => {
    const tower = await open(`<ionah-tower ${options}></ionah-tower>`);
    await act(tower);
    const [before, words] = [await state(tower), await status(tower).textContent()];
    const copy = await follow(page, `${site.origin}/ionah.html${await call(tower, "share")}`);
    expect([await state(copy), await status(copy).textContent()]).toEqual([before, words]);
  });
}

test("a pupil copies the link to a solution, and the teacher replays it", async ({
  page,
  site,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const tower = await follow(page, `${site.origin}/ionah.html?disks=2`);
  await drag(tower, "AB AC BC");
  await button(tower, "Copy link").click();
  await expect(status(tower)).toContainText("Link copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(`${site.origin}/ionah.html#kind=ionah&disks=2&moves=AB+AC+BC`);
  expect(await state(await follow(page, `${link}&mode=watch`))).toMatchObject({
    at: "0",
    length: "3",
    moveCount: 0,
  });
});

test("without a clipboard the link is shown", async ({ page, open }) => {
  const tower = await open(`<ionah-tower disks="1" moves="AC" link="tower.html"></ionah-tower>`);
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await button(tower, "Copy link").click();
  await expect(status(tower)).toContainText(
    /Copy this link: http.*\/tower.html#kind=ionah&disks=1&moves=AC/,
  );
});

test("a typed move list plays, and its first illegal move is named", async ({ open }) => {
  const tower = await open(`<ionah-tower moves="1. a-c\n2. A → B;"></ionah-tower>`);
  expect(await position(tower)).toBe("5,4,3/2/1");
  await assign(tower, { moves: "AC, AB, BC, AB" });
  await expect(tower.getByRole("alert")).toContainText("move 3, BC, breaks the size rule");
});

test("a remembered game survives a reload, other rules, and a look at given moves", async ({
  open,
}) => {
  const remembering = (more = "") => open(`<ionah-tower remember="desk" ${more}></ionah-tower>`);
  await drag(await remembering(), "AC AB");
  expect(await position(await remembering(`disks="3"`))).toBe("3,2,1//");
  expect(await position(await remembering(`moves="AB"`))).toBe("5,4,3,2/1/");
  const tower = await remembering();
  expect(await position(tower)).toBe("5,4,3/2/1");
  await button(tower, "Show me").click();
  expect(await state(await remembering())).toMatchObject({
    mode: "play",
    moveCount: 2,
    helped: true,
  });
});

for (const [name, spoil] of Object.entries({
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new DOMException("", "SecurityError");
      },
    }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  },
  garbled: () => localStorage.setItem("ionah:desk", "{\u0000"),
  empty: () => localStorage.setItem("ionah:desk", "null"),
  illegal: (game) => localStorage.setItem("ionah:desk", game.replace("AC AB", "AC AC")),
  mistyped: (game) => localStorage.setItem("ionah:desk", game.replace(`"AC AB"`, "[1]")),
  newer: (game) => localStorage.setItem("ionah:desk", game.replace(`"version":1`, `"version":3`)),
})) {
  test(`${name} storage never stops play`, async ({ page, open }) => {
    await page.addInitScript(spoil, KEPT_GAME);
    const tower = await open(`<ionah-tower disks="3" remember="desk"></ionah-tower>`);
    await drag(tower, "AB");
    expect(await state(tower)).toMatchObject({ position: "3,2/1/", helped: false });
  });
}

test("one link's help does not stick to the next", async ({ page, site }) => {
  const tower = await follow(page, `${site.origin}/ionah.html#disks=1&moves=AB&helped`);
  await expect(status(tower)).toContainText("with help");
  await page.evaluate(() => location.assign("#disks=1&moves=AB"));
  await expect(status(tower)).toContainText("Solved in 1 move!");
});

test("a game taken over from a movie is remembered, until the visitor goes back", async ({
  open,
}) => {
  const reload = () => open(`<ionah-tower mode="watch" at="1" remember="desk"></ionah-tower>`);
  const first = await reload();
  await button(first, "Try it from here").click();
  await drag(first, "AB");
  const second = await reload();
  expect(await state(second)).toMatchObject({ mode: "play", position: "5,4,3/2/1" });
  await button(second, "Back to the movie").click();
  expect((await state(await reload())).mode).toBe("watch");
});

test("changing the name loses neither game", async ({ open }) => {
  const tower = await open("<ionah-tower></ionah-tower>");
  await drag(tower, "AB");
  await assign(tower, { remember: "one" });
  await assign(tower, { remember: "two" });
  await drag(tower, "AC");
  for (const [remember, kept] of [
    ["one", "5,4,3,2/1/"],
    ["two", "5,4,3/1/2"],
  ]) {
    await assign(tower, { remember });
    expect(await position(tower)).toBe(kept);
  }
});
