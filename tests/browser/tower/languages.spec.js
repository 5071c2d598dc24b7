import { readdirSync, readFileSync } from "node:fs";
import { assign, button, drawn, expect, post, status, test } from "../../support/browser.js";
import { DIST, ROOT } from "../../support/server.js";

test("it follows the nearest lang as that changes", async ({ page, open }) => {
  const tower = await open(`<div lang="de-AT"><ionah-tower></ionah-tower></div>`);
  await expect(status(tower)).toContainText("Turm von Ionah");
  await expect(post(tower, "A")).toHaveAccessibleName(/^Vertiefung A: Scheiben 1, 2/);
  for (const [lang, name] of [
    ["FR_ca", "Tour d’Ionah"],
    ["it", "Tower of Ionah"],
    ["es", "Torre de Ionah"],
    ["?!", "Tower of Ionah"],
  ]) {
    await page.locator("main > div").evaluate((div, tag) => div.setAttribute("lang", tag), lang);
    await expect(status(tower)).toContainText(name);
  }
});

test("plurals and long numbers follow the language", async ({ open }) => {
  const tower = await open("<ionah-tower></ionah-tower>");
  for (const [lang, count, text] of [
    ["en", 1, "1 move ·"],
    ["en", 0, "0 moves"],
    ["de", 1, "1 Zug ·"],
    ["de", 1000, "1.000 Züge"],
    ["fr", 0, "0 coup ·"],
    ["fr", 2, "2 coups"],
    ["cs", 1, "1 tah ·"],
    ["cs", 4, "4 tahy"],
    ["cs", 5, "5 tahů"],
    ["es", 2, "2 movimientos"],
  ]) {
    await assign(tower, {
      lang,
      moves: Array.from({ length: count }, (_, i) => (i % 2 ? "BA" : "AB")).join(" "),
    });
    await expect(status(tower)).toContainText(text);
  }
  await assign(tower, { lang: "de", disks: 64 });
  await expect(status(tower)).toContainText("18.446.744.073.709.551.615");
});

test("a page registers its own language, and English fills the gaps", async ({ page, open }) => {
  const tower = await open(`<ionah-tower lang="pl" moves="AB BA"></ionah-tower>`);
  await page.evaluate(() =>
    Ionah.registerLanguage("PL", {
      undo: "<i>Cofnij",
      moves: { one: "{count} ruch", few: "{count} ruchy", other: "{count} ruchów" },
    }),
  );
  await expect(status(tower)).toContainText("2 ruchy · fewest possible: 31");
  await expect(button(tower, "<i>Cofnij")).toBeVisible();
  await expect(
    page.evaluate(() => Ionah.registerLanguage("pl", { moves: { one: "x" } })),
  ).rejects.toThrow(`"moves" must be text`);
});

test("Hebrew runs right to left, but its posts and movie keys run left to right", async ({
  open,
}) => {
  const tower = await open(`<ionah-tower lang="he" mode="watch"></ionah-tower>`, [
    "ionah.js",
    "languages/he.js",
  ]);
  await expect(status(tower)).toContainText("מגדל יונאה");
  await expect(status(tower)).toHaveCSS("direction", "rtl");
  const left = async (locator) => (await locator.boundingBox()).x;
  expect(await left(button(tower, "מהלך אחורה"))).toBeLessThan(
    await left(button(tower, "מהלך קדימה")),
  );

  await assign(tower, { mode: "play" });
  await expect(post(tower, "A")).toHaveAccessibleName(/^שקע A/);
  const [a, b, c] = await Promise.all([..."ABC"].map((letter) => left(post(tower, letter))));
  expect(a).toBeLessThan(b);
  expect(b).toBeLessThan(c);
});

test("ionah.html speaks every language with no other file", async ({ page }) => {
  await page.setContent(readFileSync(`${DIST}ionah.html`, "utf8"));
  await drawn(page);
  const tower = page.locator("ionah-tower");
  for (const lang of readdirSync(`${ROOT}www/languages`)) {
    const words = JSON.parse(readFileSync(`${ROOT}www/languages/${lang}/tower.json`, "utf8"));
    await assign(tower, { lang });
    await expect(status(tower), lang).toContainText(words.ruleIonah);
  }
});

test("the browser sets the words as the language that they are in", async ({ open }) => {
  const tower = await open(`<ionah-tower lang="ja"></ionah-tower>`, [
    "ionah.js",
    "languages/ja.js",
  ]);
  await expect(status(tower)).toHaveCSS("-webkit-locale", '"ja"');
});
