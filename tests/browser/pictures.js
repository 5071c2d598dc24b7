// Takes the README's picture from the built exhibit.

import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.js";
import { pageOf, ROOT, serve } from "./server.js";

const site = await serve();
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({
  viewport: { width: 1520, height: 600 },
  deviceScaleFactor: 1.25,
});
await page.clock.install();
await page.goto(
  site.add(
    pageOf(`
  <style>main { display: grid; grid-template: 500px / 1fr 1fr; gap: 16px; --ionah-font: Inter, system-ui }</style>
  <ionah-tower moves="AC AB CB AC BA"></ionah-tower>
  <ionah-tower kind="magnetic" mode="watch" at="37" speed="1"></ionah-tower>`),
  ),
);
await page.locator(".grip").first().waitFor();
await page.mouse.move(140, 300);
await page.mouse.down();
await page.mouse.move(488, 130);

// Stop the clock with the magnetic disk half turned.
await page.clock.pauseAt(Date.now() + 60_000);
await page.locator("[mode=watch]").evaluate((movie) => movie.play());
await page.clock.runFor(440);
const clip = await page.locator("main").boundingBox();
await page.screenshot({ path: `${ROOT}docs/towers.png`, clip, omitBackground: true });
await browser.close();
site.close();
