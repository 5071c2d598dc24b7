// What goes wrong only in some languages: direction, spaces, and English that shows through.

import { readdirSync } from "node:fs";
import { assign, drawn, expect, test } from "../../support/browser.js";
import { codeOf } from "../../support/class.js";
import { FIGURES } from "../../support/figures.js";
import { fileUrl, ROOT } from "../../support/server.js";

const SCRIPTS = ["ionah.js", "languages.js", "ionah-figures.js", "ionah-lab.js", "ionah-class.js"];
const assignmentOf = (...steps) => ({ version: 1, steps });
const speak = (page, lang) => assign(page.locator("html"), { lang });

test("sliders grow to the right in Hebrew, and no space follows a Japanese or Chinese sentence", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 400, height: 900 });
  const code = codeOf(assignmentOf({ predict: { routes: "cyclic" } }), "ASSIGNMENT");
  const tied = FIGURES.map((name) => `<${name} for="t"></${name}>`).join("");
  await open(
    `<ionah-tower id="t" disks="3" moves="AB BC"></ionah-tower>${tied}<ionah-tower routes="cyclic"></ionah-tower>
    <ionah-balance id="alone"></ionah-balance><ionah-lab></ionah-lab><ionah-assignment preview code="${code}"></ionah-assignment>`,
    SCRIPTS,
  );
  await expect(page.locator("#answer")).toBeAttached();
  for (const lang of ["ja", "zh"]) {
    await speak(page, lang);
    await drawn(page);
    const lines = (await page.locator("p").allInnerTexts()).filter((line) => /。./.test(line));
    expect(lines.length).toBeGreaterThan(8);
    expect(lines.filter((line) => /[。！？] +\S/.test(line))).toEqual([]);
  }
  await speak(page, "he");
  for (const host of ["#alone", "ionah-lab .per-disk"]) {
    const slider = page.locator(`${host} [type=range]`);
    await slider.click({ position: { x: 2, y: 22 } });
    await expect(slider).toHaveValue("1");
  }
});

test.describe("in a Ukrainian browser", () => {
  test.use({ locale: "uk" });

  test("a pupil reads what is wrong with a link in their own language", async ({ page }) => {
    const good = codeOf(assignmentOf({ explain: true }), "ASSIGNMENT");
    const alert = page.getByRole("alert");
    const follow = (options) =>
      page.goto(`${fileUrl("assignment.html")}#${new URLSearchParams(options)}`);
    const bad = (assignment) => codeOf(assignment, "ASSIGNMENT");
    for (const [code, message] of [
      ["", /немає завдання/],
      [good.slice(0, -20), /обрізано/],
      [codeOf({}, "HANDIN"), /здана робота/],
      [bad([]), /в неправильному форматі/],
      [bad({ version: 2 }), /новіша версія/],
      [bad(assignmentOf()), /Поля ."steps". немає/],
      [bad(assignmentOf(...Array(51).fill({ explain: true }))), /"steps". задовге. Межа — 50/],
      [bad(assignmentOf({ explain: true }, {})), /Крок 2: .*рівно одне.*puzzle, predict/],
      [bad(assignmentOf({ puzzle: { discs: 3 } })), /Крок 1: Поле ."discs". невідоме.*disks/],
      [
        bad({ ...assignmentOf({ puzzle: { disks: 65 } }), lang: "de" }),
        /Schritt 1: .disks="65". ist hier nicht/,
      ],
    ]) {
      await follow({ code });
      await expect(alert).toHaveText(message);
    }
    const texts = new Set();
    for (const lang of readdirSync(`${ROOT}www/languages`)) {
      await follow({ code: good.slice(0, -20), lang });
      await expect(page.locator(".theme")).toHaveAttribute("lang", lang);
      texts.add(await alert.textContent());
    }
    expect(texts.size).toBe(14);
    await follow({ code: good });
    await expect(page.getByLabel("Your name")).toBeVisible();
  });
});
