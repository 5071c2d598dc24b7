// What each page weighs, and how soon it shows something and can be used, on a slow line and CPU.

import { codeOf, TOWERS } from "../support/hand-ins.js";
import { slowLine } from "./slow-line.js";
import { typical } from "./statistics.js";

/** Each with the kB that it aims at, the share of the release's time, and what shows that it works. */
const PAGES = {
  "ionah.html": [150, 0.85, "post"],
  "index.html": [160, 0.85, "post"],
  "lab.html": [250, 0.6, "post"],
  "assignment.html": [290, 0.6, "input"],
  "station.html": [290, 0.6, "button"],
  "builder.html": [330, 0.6, "post"],
  "assignment-builder.html": [400, 0.6, "button"],
  "station-builder.html": [400, 0.6, "button"],
};

/** Notes the first frame that has such a control uncovered, in the page or in any shadow root. */
function noteUsable(control) {
  const selector = control === "post" ? "[part=post]" : control;
  const roots = [document];
  const { attachShadow } = Element.prototype;
  Element.prototype.attachShadow = function (options) {
    roots.push(attachShadow.call(this, options));
    return roots.at(-1);
  };
  const look = () => {
    const drawn = roots.some((root) => root.querySelector(selector));
    if (!drawn || document.getElementById("opening")) return requestAnimationFrame(look);
    setTimeout(() => (window.usableAt = performance.now()));
  };
  look();
}

async function visit(browser, address, control) {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
  const devtools = await page.context().newCDPSession(page);
  await page.addInitScript(noteUsable, control);
  await slowLine(devtools);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.goto(address);
  await page.waitForFunction(() => window.usableAt);
  const figures = await page.evaluate(() => ({
    usable: window.usableAt,
    shown: performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? window.usableAt,
    bytes: performance.getEntries().reduce((sum, file) => sum + (file.encodedBodySize ?? 0), 0),
  }));
  await page.close();
  return figures;
}

export default async function pages({ report, browser, site }) {
  const code = `#code=${encodeURIComponent(codeOf(TOWERS, "ASSIGNMENT"))}`;
  for (const [name, [aim, share, control]] of Object.entries(PAGES)) {
    const address = `${site.origin}/${name}${name === "assignment.html" ? code : ""}`;
    const visits = [];
    const usable = await typical(async () => {
      visits.push(await visit(browser, address, control));
      return visits.at(-1).usable;
    });
    const { bytes, shown } = visits.find((one) => one.usable === usable) ?? visits[0];
    report(`${name}, gzip`, bytes / 1000, "kB", "≤", aim);
    report(`${name} shows something`, shown, "ms", "≤", 1000);
    report(`${name} is usable`, usable, "ms", "≤", { share });
  }
}
