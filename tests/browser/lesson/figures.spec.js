// What all figures have in common.

import { execFileSync } from "node:child_process";
import { button, drawn, expectAccessible, heard } from "../../support/browser.js";
import { expect, FIGURES, onTower, SCRIPTS, setOption, test } from "../../support/figures.js";
import { DIST, pageOf } from "../../support/server.js";

const all = (options = "") => FIGURES.map((name) => `<${name} ${options}></${name}>`).join("");
const FAR = '<div style="height: 5000px"></div>';

test.describe("with every figure on the screen", () => {
  test.use({ viewport: { width: 360, height: 9000 } });

  test("a `for` that names nothing says so, until the tower comes", async ({ page, show }) => {
    await show(all('for="late"'));
    const message = 'for="late": use the id of an <ionah-tower> on this page.';
    await expect(page.getByRole("alert")).toHaveText(FIGURES.map(() => `Ionah: ${message}`));
    expect(await heard(page, "error")).toMatchObject(FIGURES.map(() => ({ message })));
    await page.evaluate(() =>
      document.body.insertAdjacentHTML("beforeend", '<ionah-tower id="late"></ionah-tower>'),
    );
    await expect(page.getByRole("alert")).toHaveCount(0);
    await page.locator("ionah-tower").evaluate((tower) => tower.remove());
    await expect(page.getByRole("alert")).toHaveCount(FIGURES.length);
  });

  for (const options of [
    'disks="1"',
    'disks="64" kind="magnetic" mode="watch" at="99999999999999999999"',
    'disks="64" posts="5"',
    'disks="3" posts="4" mode="watch"',
    'kind="magnetic" bases="RRR" disks="2"',
    'kind="magnetic" bases="RRR" disks="2" mode="watch"',
    'kind="magnetic" disks="4" mode="watch" algorithm="optimal" at="30"',
    'routes="cyclic" disks="3" scramble="9"',
    'start="//3,2,1" goal="C" mode="watch"',
    'mode="watch" moves="AB BC CA" at="2"',
  ]) {
    test(`each makes sense of a tower with ${options}`, async ({ page, show }) => {
      await show(`${all('for="t"')}<ionah-tower id="t" ${options}></ionah-tower>`);
      for (const name of FIGURES) {
        await expect(page.locator(`${name} .heading`)).toBeVisible();
        await expect(page.locator(name)).not.toContainText(/undefined|NaN|\{\w+\}/);
      }
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    });
  }

  for (const [theme, languages] of Object.entries({ light: ["de", "fr"], dark: ["cs", "es"] })) {
    test(`each speaks ${languages}, fits a phone and passes axe in ${theme}`, async ({
      page,
      show,
    }) => {
      await show(all(`theme="${theme}"`));
      const headings = page.locator(".heading");
      await expect(headings).toHaveCount(FIGURES.length);
      await expect(page.locator(".theme.dark")).toHaveCount(theme === "dark" ? FIGURES.length : 0);
      for (const summary of await page.locator("summary").all()) await summary.press("Enter");
      const english = await headings.allTextContents();
      for (const lang of languages) {
        await setOption(page.locator("html"), "lang", lang);
        await expect(page.locator(`.theme[lang=${lang}]`)).toHaveCount(FIGURES.length);
        for (const [index, text] of english.entries()) {
          await expect(headings.nth(index)).not.toHaveText(text);
        }
        await expect(page.locator("main")).not.toContainText(/\{\w+\}/);
        const small = await page
          .locator("button, input, select, summary")
          .evaluateAll((targets) =>
            targets
              .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 44)
              .map((target) => target.outerHTML),
          );
        expect(small).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      }
      await expectAccessible(page);
    });
  }

  test("they need nothing inline, and may be included twice", async ({ page, site }) => {
    const policy = "default-src 'none'; img-src data:; script-src 'self' 'wasm-unsafe-eval'";
    const complaints = [];
    page.on("console", (message) => complaints.push(message.text()));
    const text = pageOf(all(), [...SCRIPTS, ...SCRIPTS]);
    await page.goto(site.add(text, { "content-security-policy": policy }));
    await expect(page.locator(".heading")).toHaveCount(FIGURES.length);
    expect(complaints).toEqual([]);
  });
});

for (const [name, option, bad, good, advice] of [
  ["counter", "number", "-1", "1", "use a whole number from 0 to"],
  ["steps", "algorithm", "62", "classic", "this algorithm needs a magnetic tower"],
  ["table", "rows", "9", "8", "use a whole number from 1 to 8"],
  ["ratios", "show", "<i>", "race", "use one of all, race, curves"],
  ["crossings", "disks", "8", "7", "use a whole number from 1 to 7"],
  ["map", "theme", "pink", "dark", "use one of auto, light, dark"],
  ["legend", "since", "2023-02-30", "2024-02-29", "use a date such as"],
  ["balance", "load", "41", "40", "use a whole number from 1 to 40"],
]) {
  test(`the ${name} names a bad ${option}, and comes back`, async ({ show }) => {
    const figure = await show(`<ionah-${name} ${option}="${bad}"></ionah-${name}>`);
    await expect(figure.getByRole("alert")).toContainText(`${option}="${bad}": ${advice}`);
    await figure.evaluate((element, change) => Object.assign(element, change), { [option]: good });
    await expect(figure.locator(".heading")).toBeVisible();
    await expect(figure).toHaveAttribute(option, good);
  });
}

test("a figure follows a change that leaves the tower's state as it was", async ({
  page,
  show,
}) => {
  const steps = await show(
    '<ionah-steps for="t"></ionah-steps><ionah-tower id="t" mode="watch"></ionah-tower>',
  );
  const topDisk = steps.locator(".pile svg").first();
  const outline = () => topDisk.evaluate((svg) => svg.getBBox().width);
  const before = await outline();
  await setOption(page.locator("ionah-tower"), "kind", "hanoi");
  await expect.poll(outline).not.toBe(before);
  await setOption(page.locator("ionah-tower"), "disks", "none");
  await expect(steps.getByRole("alert")).toContainText("correct that tower's options");
});

test("a page can reword the figures", async ({ page, show }) => {
  const map = await show('<ionah-map lang="nl"></ionah-map>');
  await page.evaluate(() =>
    Ionah.registerLanguage("nl", { mapHeading: "De kaart", undo: "Terug" }),
  );
  await expect(map.locator(".heading")).toHaveText("De kaart");
  await expect(button(map, "Terug")).toBeVisible();
});

test("a figure far from the screen does not follow its tower, yet Tab finds it", async ({
  page,
  open,
}) => {
  await open(
    `<ionah-tower id="t" controls="none"></ionah-tower><a href="#">Last</a>${FAR}<ionah-counter for="t"></ionah-counter>`,
    SCRIPTS,
  );
  await onTower(page, "move", "AC");
  await drawn(page);
  const counter = page.locator("ionah-counter");
  await expect(counter.locator(".reading b")).toHaveText(["0", "00000"]);
  await page.getByRole("link").press("Tab");
  await expect(counter.locator(".reading b")).toHaveText(["1", "00001"]);
});

test("clocks stop off the screen and off the page, and go on after", async ({ page, show }) => {
  await page.addInitScript(() => {
    const [set, clear] = [setTimeout, clearTimeout];
    window.timers = new Set();
    window.setTimeout = (...given) => {
      const timer = set(...given);
      if (given.length > 2) window.timers.add(timer);
      return timer;
    };
    window.clearTimeout = (timer) => window.timers.delete(timer) && clear(timer);
  });
  const legend = await (await show(`<ionah-legend></ionah-legend>${FAR}`)).elementHandle();
  const running = () => expect.poll(() => page.evaluate(() => window.timers.size));
  await running().toBe(1);
  await page.evaluate(() => scrollTo(0, 4000));
  await running().toBe(0);
  await page.evaluate(() => scrollTo(0, 0));
  await running().toBe(1);
  await legend.evaluate((element) => element.remove());
  await running().toBe(0);
  await legend.evaluate((element) => document.querySelector("main").prepend(element));
  await running().toBe(1);
  await button(page, "Pause").click();
  await running().toBe(0);
});

test("without ionah.js a figure says what is missing", async ({ page, open }) => {
  await open("<ionah-map></ionah-map>", ["ionah-figures.js"]);
  await expect(page.getByRole("alert")).toContainText("needs ionah.js");
});

test("the module brings the tower with it, and imports in Node", async ({ page, open }) => {
  await open('<script type="module" src="ionah-figures.mjs"></script><ionah-map></ionah-map>', []);
  await expect(page.locator(".spot")).toHaveCount(27);
  execFileSync(process.execPath, [`${DIST}ionah-figures.mjs`]);
});
