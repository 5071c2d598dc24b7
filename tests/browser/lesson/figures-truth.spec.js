// What the figures say of a game that is not the perfect one, and what they must not lose.

import AxeBuilder from "@axe-core/playwright";
import { assign, button, call } from "../../support/browser.js";
import {
  ASK,
  expect,
  FIGURES,
  onTower,
  setOption,
  tableRows,
  test,
} from "../../support/figures.js";

const tied = (figures, options = "") =>
  `${figures.map((name) => `<ionah-${name} for="t"></ionah-${name}>`).join("")}<ionah-tower id="t" ${options}></ionah-tower>`;

test.use({ viewport: { width: 1000, height: 2400 } });

test("no figure passes off the solution's move as the pupil's", async ({ page, show }) => {
  const counter = await show(tied(["counter", "steps", "table"]));
  const tower = page.locator("ionah-tower");
  for (const [moves, made, place] of [
    ["AB BC", 2, 1],
    ["AC AB CB AC CA", 5, 3],
  ]) {
    await call(tower, "reset");
    await button(page.locator("ionah-steps"), ASK).press("Enter");
    await onTower(page, "move", ...moves.split(" "));
    for (const name of ["counter", "steps", "table"]) {
      await expect(page.locator(`ionah-${name}`)).toContainText(
        `move ${made} of this game reached its move ${place}.`,
      );
    }
    await expect(counter).toContainText(`Place on the shortest way: ${place}`);
    await expect(counter).not.toContainText(/Moves made|moved from/);
    await expect(counter.locator(".flipped")).toHaveCount(0);
  }
  await button(tower, "Show me").click();
  await expect(counter).toContainText("disk 3 moved from A to C");
  await expect(counter).not.toContainText("Moves made");

  await assign(tower, { kind: "magnetic", bases: "RBB", disks: 3, moves: "AC CA AC" });
  await expect(counter).toContainText("move 3 of this game reached its move 1.");
  await expect(counter).toContainText("Moves to go: 12");
  await setOption(counter, "show", "wheels");
  await expect(counter.locator(".card")).toHaveCSS("border-width", "0px");
  await expect(counter.locator(".wheel")).toHaveCount(3);
});

test("Show me leaves the trail, and the map takes sides and routes", async ({ page, show }) => {
  const map = await show(tied(["map"], 'kind="hanoi" disks="3" moves="AB BC AB" speed="40"'));
  const tower = page.locator("ionah-tower");
  const trail = async () => (await tableRows(map)).filter((row) => row[2] === "your trail");
  const before = await trail();
  expect(before).toHaveLength(4);
  await button(tower, "Show me").click();
  await expect(map).toContainText("That is the goal.");
  expect(await trail()).toEqual(before);

  await assign(tower, { moves: null, routes: "AB BC CA" });
  // From each of the 27 positions disk 1 can go on, and from 12 of them another disk can too.
  await expect
    .poll(async () => (await map.locator(".heads").getAttribute("d")).match(/M/g)?.length)
    .toBe(39);
  await assign(tower, { routes: null, kind: "magnetic", sides: 3, disks: 1 });
  await expect(map.locator(".spot")).toHaveCount(9);
  for (const line of ["R: a stack that shows red", "B: a stack that shows blue", "Y: a stack"]) {
    await expect(map.locator(".key")).toContainText(line);
  }
  await setOption(tower, "disks", 4);
  await expect(map).toContainText("3 disks at most");
});

test("tied figures give away no more than the tower's help allows", async ({ page, show }) => {
  await page.setViewportSize({ width: 1000, height: 7000 });
  const names = ["map", "steps", "table", "ratios", "crossings", "legend", "counter"];
  await show(tied(names, 'kind="magnetic" bases="RBB" disks="2" help="none"'));
  const tower = page.locator("ionah-tower");
  const shown = async (selectors, count) => {
    for (const selector of selectors) {
      await expect(page.locator(`main > :not(ionah-tower) ${selector}`), selector).toHaveCount(
        count,
      );
    }
  };
  const way = [
    ".key .way",
    '.way:not([points=""]):not(i)',
    ".levels",
    ".ruler",
    ".race",
    ".strips",
  ];
  const counts = [".triangle", ".chart", ".left", ".odometer", ".sentence:text('4 moves to go')"];
  await shown([...way, ...counts, "button"], 0);
  await assign(tower, { help: "hints" });
  await shown(counts, 1);
  await shown(way, 0);
  await expect(button(page, ASK)).toHaveCount(0);

  await assign(tower, { help: "full" });
  await expect(button(page, ASK)).toHaveCount(5);
  const win = async () => {
    await onTower(page, "move", "AB", "AC", "BA", "AC");
    return tower.evaluate(({ verdict }) => verdict);
  };
  await shown(way, 0);
  expect(await win()).toMatchObject({ perfect: true, help: null });
  await button(page.locator("ionah-steps"), ASK).press("Enter");
  await shown([".levels"], 1);
  await call(tower, "reset");
  await shown(way, 0);
  await button(page.locator("ionah-map"), ASK).press("Enter");
  await shown(way, 1);
  expect(await win()).toMatchObject({ perfect: false, help: "during" });
});

test("a figure's work outlasts a move in the page and a reload, unless it forgets", async ({
  page,
  show,
}) => {
  await show(
    "<ionah-map></ionah-map><ionah-map forget></ionah-map><ionah-balance></ionah-balance>",
  );
  const maps = page.locator("ionah-map");
  for (const map of await maps.all()) await button(map, "A→B").click();
  await page.getByRole("radio").last().check();
  await page.locator("main").evaluate((main) => main.append(...main.children));
  await expect(maps.locator(".tally")).toContainText(["2 of 27", "2 of 27"]);
  await page.reload();
  await expect(maps.locator(".tally")).toContainText(["2 of 27", "1 of 27"]);
  await expect(page.getByRole("radio").last()).toBeChecked();
});

test("guesses and loads outlast a change of mind", async ({ page, show }) => {
  const table = await show(
    `<ionah-table></ionah-table><ionah-balance load="23"></ionah-balance>${tied(["balance"])}`,
  );
  for (const guess of ["31", "63"]) {
    await table.getByRole("textbox").fill(guess);
    await table.getByRole("textbox").press("Enter");
  }
  await table.getByLabel("Algorithm").selectOption("100");
  await expect(table).toContainText("what is S(5)?");
  await table.getByLabel("Algorithm").selectOption("classic");
  await expect(table).toContainText("what is S(7)?");

  const [balance, tiedBalance] = await page.locator("ionah-balance").all();
  await balance.getByRole("textbox").clear();
  await balance.getByRole("textbox").pressSequentially("1, 3, 9, 20");
  await expect(balance).toContainText("Load: 23");
  await expect(tiedBalance).toContainText("The load is 0.");
  await setOption(balance, "weights", "1,5; 3; 9");
  await expect(balance.getByRole("alert")).toContainText("could be one weight or two");
});

test("every crossing of 7 disks can be counted and stepped to", async ({ show }) => {
  const figure = await show('<ionah-crossings disks="7"></ionah-crossings>');
  const strip = figure.locator(".strips > li").last();
  const [, total] = (await strip.locator(".title").innerText()).match(/(\d+) colour crossings/);
  const rings = await strip.locator(".ring:visible").allTextContents();
  expect(rings.reduce((sum, ring) => sum + Number(ring || 1), 0)).toBe(Number(total));
  for (let number = 1; number <= total; number++) {
    await button(strip, "Next crossing of “62”").dispatchEvent("click");
    await expect(strip.getByRole("status")).toContainText(`${number} of ${total}: post`);
  }
  await expect(figure.locator(".move")).toContainText(
    await figure.getByRole("slider").inputValue(),
  );
  await expect(figure.locator(".axis li")).toHaveText(["0", "250", "500", "750", "1000"]);
});

test("words run right to left in Hebrew, and posts and numbers do not", async ({ page, show }) => {
  await page.setViewportSize({ width: 320, height: 9000 });
  const names = [...FIGURES, "ionah-recipe"];
  await show(names.map((name) => `<${name}></${name}>`).join(""));
  await page.evaluate(() => {
    Ionah.registerLanguage("he", { undo: "ביטול" });
    Object.assign(document.documentElement, { lang: "he", dir: "rtl" });
  });
  for (const name of names) {
    await expect(page.locator(`${name} #heading`)).toHaveCSS("direction", "rtl");
  }
  for (const row of ".odometer ol, .places, .row, .triangle, .race, .lanes, .moves, .roles".split(
    ", ",
  )) {
    await expect(page.locator(row).first(), row).toHaveCSS("direction", "ltr");
  }
  await expect(page.locator(".switch .icon").first()).toHaveCSS("scale", "none");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test("a chapter's name holds its visible label, in each built-in language", async ({
  page,
  show,
}) => {
  const steps = (lang) => `<ionah-steps lang="${lang}" disks="3"></ionah-steps>`;
  await show(["en", "de", "cs", "fr", "es"].map(steps).join(""));
  await expect(page.locator(".levels")).toHaveCount(5);
  const axe = new AxeBuilder({ page }).withRules("label-content-name-mismatch");
  const { passes, violations } = await axe.analyze();
  expect(violations).toEqual([]);
  expect(passes[0].nodes.length).toBeGreaterThan(15);
});
