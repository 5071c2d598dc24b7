// What a visitor sees round the board: the bubble, the ghost hand, and a card that holds still.

import {
  assign,
  button,
  call,
  classicMoves,
  drag,
  drawn,
  expect,
  expectAccessible,
  part,
  picture,
  post,
  state,
  still,
  test,
} from "../../support/browser.js";
import { countFrames } from "../../support/probes.js";

const box = (tower, name) => part(tower, name).boundingBox();

/** Puts another tower in the page, which is quicker than opening one. */
async function show(page, options) {
  await page.locator("main").evaluate((main, html) => {
    main.innerHTML = html;
  }, `<ionah-tower ${options}></ionah-tower>`);
  await drawn(page);
  return page.locator("ionah-tower");
}

test.beforeEach(({ page }) => page.addInitScript(countFrames));

test("a refusal stays in the picture and in a bubble at its post until the next lift", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 320, height: 600 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open("");
  for (const [options, [from, to], words] of [
    [`moves="AC"`, "AC", "Too small: disk 1 is in the way."],
    [`kind="hanoi" moves="AC AB"`, "AB", "Too big to lie on disk 2."],
    [`kind="magnetic" moves="AB AC"`, "BC", "The magnets repel"],
    [`kind="magnetic" sides="3" moves="AB"`, "BA", "The plate turns"],
    [`routes="adjacent"`, "AC", "No arrow leads from A to C."],
  ]) {
    const tower = await show(page, options);
    const [before, board] = [await picture(tower), await box(tower, "board")];
    for (const letter of [from, to]) await post(tower, letter).click();
    await expect(part(tower, "bubble")).toContainText(words);
    await expect(part(tower, "task")).toBeVisible();
    await drawn(page);
    expect((await picture(tower)) === before).toBe(false);
    expect(await box(tower, "board")).toEqual(board);
    const [bubble, column] = [
      await box(tower, "bubble"),
      await post(tower, options.includes("routes") ? "B" : to).boundingBox(),
    ];
    const middle = column.x + column.width / 2;
    expect(bubble.x).toBeGreaterThan(board.x - 1);
    expect(bubble.x + bubble.width).toBeLessThan(board.x + board.width + 1);
    expect(bubble.x < middle && middle < bubble.x + bubble.width).toBe(true);
    await post(tower, from).click();
    await expect(part(tower, "bubble")).toHaveCount(0);
  }
});

test("the ghost hand comes after a still while, only where invited and until the first move", async ({
  page,
  open,
}) => {
  await page.clock.install();
  await open("");
  for (const [options, invited] of [
    ["", false],
    [`kiosk invite="false"`, false],
    [`invite mode="watch"`, false],
    ["kiosk", true],
    [`invite controls="none"`, true],
  ]) {
    const tower = await show(page, `disks="2" ${options}`);
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
    const moves = async (...waits) => {
      const seen = new Set();
      for (const wait of waits) {
        await page.clock.fastForward(wait);
        await page.clock.runFor(20);
        seen.add(await picture(tower));
      }
      return seen.size > 1;
    };
    expect(await moves(1500, 1500, 1500, 1500), options).toBe(invited);
    expect((await state(tower)).moveCount).toBe(0);
    if (invited) {
      await call(tower, "move", "AB");
      await moves(0, 1000);
      expect(await moves(1500, 1500, 1500, 1500)).toBe(false);
    }
    await page.clock.resume();
  }
});

test("the board keeps its place from the first move to the win", async ({ page, open }) => {
  await open("");
  for (const [width, options] of [
    [390, `kind="magnetic" mode="watch"`],
    [320, `kind="magnetic" mode="watch" disks="64"`],
    ...[320, 390, 640].flatMap((width) =>
      ["en", "es", "cs"].map((lang) => [width, `lang="${lang}" disks="4"`]),
    ),
  ]) {
    await page.setViewportSize({ width, height: 800 });
    const tower = await show(page, options);
    const places = await tower.evaluate(
      async (element, moves) => {
        const { length } = element.state;
        const steps = length
          ? [1, 9, 10, length].map((at) => () => element.seek(at))
          : [() => element.hint(), ...moves.map((move) => () => element.move(move))];
        const seen = new Set();
        for (const step of [() => {}, ...steps]) {
          step();
          await element.updateComplete;
          seen.add(
            JSON.stringify(element.shadowRoot.querySelector("canvas").getBoundingClientRect()),
          );
        }
        return [...seen];
      },
      `AB BA ${classicMoves(4)}`.split(" "),
    );
    expect(places, `${width} ${options}`).toHaveLength(1);
  }
});

test("on a phone on its side the card fits and the board stays large", async ({ page, open }) => {
  const task = `First this.\n${"Then count your moves. ".repeat(16)}`.slice(0, 374);
  await open("");
  for (const [width, height, options, leastHeight] of [
    [740, 330, `kind="magnetic" mode="watch"`, 190],
    [568, 300, `kind="magnetic" mode="watch"`, 150],
    [568, 300, `kind="magnetic"`, 150],
    [568, 300, `task="${task}"`, 200],
    [844, 340, `task="${task}"`, 240],
  ]) {
    await page.setViewportSize({ width, height });
    const tower = await show(page, options);
    const [board, controls] = [await box(tower, "board"), await box(tower, "controls")];
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
    expect(controls.y + controls.height).toBeLessThan(height - 8);
    expect(board.height).toBeGreaterThan(leastHeight);
    expect(board.width).toBeGreaterThan(width * 0.55);
  }
  expect(await part(page, "task").innerText()).toMatch(/^First this\.\nThen/);
  await expectAccessible(page);
});

test("help looks like no way in, and the words say what is possible and that magnets turn", async ({
  open,
}) => {
  const tower = await open(`<ionah-tower kind="magnetic"></ionah-tower>`);
  const colour = (name) =>
    button(tower, name).evaluate((button) => getComputedStyle(button).backgroundColor);
  const icon = (name) => button(tower, name).locator("path").getAttribute("d");
  const [showMe, eye] = [await colour("Show me"), await icon("Show me")];
  expect(showMe).toBe(await colour("Hint"));
  await expect(part(tower, "least")).toHaveText("fewest possible: 83");
  await expect(part(tower, "task")).toContainText("Every move turns the disk over.");
  await assign(tower, { mode: "watch" });
  expect(eye).not.toBe(await icon("Play"));
});

test("a right-to-left card is mirrored, but not its posts or an author's English", async ({
  page,
  open,
}) => {
  const tower = await open(`<ionah-tower lang="he" task="Go to C."></ionah-tower>`);
  await page.evaluate(() => Ionah.registerLanguage("he", { ionah: "מגדל יונה" }));
  await expect(part(tower, "heading")).toHaveText("מגדל יונה");
  const x = async (name) => (await box(tower, name)).x;
  expect(await x("count")).toBeLessThan(await x("heading"));
  expect(await x("undo")).toBeGreaterThan(800);
  expect(await x("show-me")).toBeLessThan(100);
  await expect(part(tower, "task")).toHaveCSS("direction", "ltr");
  await drag(tower, "AB");
  expect((await state(tower)).position).toBe("5,4,3,2/1/");
  expect((await post(tower, "A").boundingBox()).x).toBeLessThan(100);
});

test("a browser that forces dark pages leaves a light tower as it is", async ({ page, open }) => {
  // Such a browser also asks for dark, and only then does it let an element opt out.
  await page.emulateMedia({ colorScheme: "dark" });
  const tower = await open(`<ionah-tower theme="light"></ionah-tower><p>Host</p>`);
  const shots = async () => [
    await part(tower, "status").screenshot(),
    await part(tower, "controls").screenshot(),
    await page.getByText("Host").screenshot(),
  ];
  const before = await shots();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  await drawn(page);
  expect((await shots()).map((shot, index) => shot.equals(before[index]))).toEqual([
    true,
    true,
    false,
  ]);
});

test("without Safari's missing events it repaints after a hidden page and a late font", async ({
  page,
  open,
}) => {
  await page.addInitScript(() => {
    document.fonts.addEventListener("loadingdone", (event) => event.stopImmediatePropagation());
  });
  const asked = new Promise((resolve) => page.route("**/late.woff2", resolve));
  const tower = await open(
    `<style>@font-face { font-family: Late; src: url(late.woff2) }</style><ionah-tower></ionah-tower>`,
  );
  await page.addStyleTag({ content: "main { --ionah-font: Late, serif }" });
  await page.mouse.click(1, 1);
  const font = await asked;
  await still(page);
  const whole = await picture(tower);
  for (const cause of [
    () => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange"))),
    () => font.abort(),
  ]) {
    await tower.locator("canvas").evaluate((canvas) => canvas.getContext("2d").reset());
    const blank = await picture(tower);
    expect(blank === whole).toBe(false);
    await cause();
    await expect.poll(async () => (await picture(tower)) === blank).toBe(false);
  }
});
