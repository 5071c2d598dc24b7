// Makes the README's pictures with the built export.

import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.js";
import { pageOf, ROOT, serve } from "./server.js";

/** Few disks keep the GIF small. */
const PICTURES = {
  "ionah.svg": [
    `moves="AC AB CB AC BA" theme="dark"`,
    "picture",
    { type: "image/svg+xml", width: 480 },
  ],
  "magnetic.gif": [
    `kind="magnetic" mode="watch" disks="3" speed="1.5"`,
    "film",
    { type: "image/gif", width: 480 },
  ],
};

const site = await serve();
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage();
for (const [name, [attributes, ...request]] of Object.entries(PICTURES)) {
  const body = `<ionah-tower ${attributes} style="--ionah-font: Inter, system-ui"></ionah-tower>`;
  await page.goto(site.add(pageOf(body, ["ionah.js", "ionah-export.js"])));
  const download = page.waitForEvent("download", { timeout: 0 });
  await page.evaluate(async ([make, options]) => {
    const blob = await Ionah[make](document.querySelector("ionah-tower"), options);
    const href = URL.createObjectURL(blob);
    Object.assign(document.createElement("a"), { href, download: "" }).click();
  }, request);
  await (await download).saveAs(`${ROOT}docs/${name}`);
}
await browser.close();
site.close();
