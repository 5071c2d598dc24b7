// Pages that translate, listen for shortcuts, or name things their own way.

import { readFileSync } from "node:fs";
import {
  assign,
  button,
  drag,
  drawn,
  expect,
  fingers,
  position,
  post,
  spot,
  state,
  status,
  test,
} from "../../support/browser.js";
import { ROOT } from "../../support/server.js";

test("live text stays live when the browser translates the page", async ({ open }) => {
  const tower = await open(`<ionah-tower disks="2" controls="full"></ionah-tower>`);
  const translate = () =>
    tower.evaluate(({ shadowRoot }) => {
      const walker = document.createTreeWalker(shadowRoot, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts.filter(({ data }) => data.trim())) {
        const font = document.createElement("font");
        font.textContent = text.data.toUpperCase();
        text.replaceWith(font);
      }
    });
  for (const [move, text] of [
    ["AB", /1\s+move/i],
    ["AB", /Too small/i],
    ["AC", /2\s+moves/i],
    ["BC", /Solved in 3 moves/i],
  ]) {
    await translate();
    await drag(tower, move);
    await expect(status(tower)).toContainText(text);
  }
  await expect(status(tower)).toContainText("TOWER OF IONAH");
});

test.describe(() => {
  test.use({ hasTouch: true });

  test("a slide show hears only the input that the exhibit does not use", async ({
    page,
    site,
    open,
  }) => {
    const reveal = (name) => readFileSync(`${ROOT}node_modules/reveal.js/dist/${name}`, "utf8");
    site.add(reveal("reveal.js"), {}, "reveal.js");
    const tower = await open(
      `<style>${reveal("reveal.css")} main { height: 100vh }</style><div class="reveal"><div class="slides">
        <section>Before</section><section><ionah-tower disks="3"></ionah-tower></section><section>After</section>
      </div></div>`,
      ["ionah.js", "reveal.js"],
    );
    await page.evaluate(async () => {
      await Reveal.initialize({ transition: "none" });
      Reveal.slide(1);
    });
    await drawn(page);
    const slide = () => page.evaluate(() => Reveal.getIndices().h);
    const hand = await fingers(page);
    const swipe = async (from, to) => {
      await hand.press(0, from);
      await hand.slide(0, to);
      await hand.lift(0);
    };
    await swipe(await spot(tower, "A"), await spot(tower, "C"));
    await post(tower, "A").focus();
    // In reveal.js B blanks the screen, and Space and the arrows turn the slide.
    for (const key of ["a", "b", "ArrowRight", "Space", "Escape"]) await page.keyboard.press(key);
    const [paused, overview] = await page.evaluate(() => [Reveal.isPaused(), Reveal.isOverview()]);
    expect([await position(tower), await slide(), paused, overview]).toEqual([
      "3/2/1",
      1,
      false,
      false,
    ]);

    await page.keyboard.press("PageDown");
    expect(await slide()).toBe(2);
    await page.evaluate(() => Reveal.slide(1));
    const { x, y, width } = await status(tower).boundingBox();
    await swipe([x + width * 0.8, y + 10], [x + width * 0.2, y + 10]);
    expect(await slide()).toBe(2);
  });
});

test("a platform's own language codes, flags in words and long emoji are understood", async ({
  page,
  open,
}) => {
  const tower = await open(
    `<ionah-tower mode="watch" kiosk="no" autoplay=" OFF " loop="0"></ionah-tower>`,
  );
  expect(await tower.evaluate(({ kiosk, autoplay, loop }) => [kiosk, autoplay, loop])).toEqual([
    false,
    false,
    false,
  ]);
  expect([(await state(tower)).playing, (await tower.boundingBox()).x > 0]).toEqual([false, true]);
  const plays = {
    es_mx_wp: "Reproducir",
    de_du: "Abspielen",
    cz: "Přehrát",
    "fr_CA.UTF-8": "Lecture",
  };
  for (const [tag, play] of Object.entries(plays)) {
    await page.evaluate((lang) => document.documentElement.setAttribute("lang", lang), tag);
    await expect(button(tower, play)).toBeVisible();
  }
  await assign(tower, { heading: "👩‍🏫".repeat(1000) });
  await expect(status(tower)).toContainText("👩‍🏫");
  await assign(tower, { heading: "🗼".repeat(1001) });
  await expect(tower.getByRole("alert")).toContainText("at most 1000 characters");
});
