import { strToU8, zipSync } from "fflate";
import { codeOf, decoded, sitFirstLesson, textFile } from "../support/class.js";

/** Milliseconds from choosing the files to the first frame with `selector` in it. */
async function timeTo(browser, site, files, selector) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 900 } });
  await page.goto(`${site.origin}/class.html`);
  await page.locator(".inbox").waitFor();
  await page.evaluate((selector) => {
    window.took = new Promise((resolve) => {
      const watch = async () => {
        const began = performance.now();
        while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
        await new Promise(requestAnimationFrame);
        resolve(performance.now() - began);
      };
      addEventListener("change", watch, { capture: true, once: true });
    });
  }, selector);
  await page.locator("input[type=file]").setInputFiles(files);
  const took = await page.evaluate(() => window.took);
  await page.close();
  return took;
}

export default async function classTable({ browser, site, report }) {
  const page = await browser.newPage();
  await page.goto(`${site.origin}/assignments/first-lesson.html`);
  const names = Array.from({ length: 200 }, (_, i) => `Pupil ${i}`);
  const sat = (await page.evaluate(sitFirstLesson, names)).map(decoded);
  await page.close();
  // A name picks its scramble, so the copies keep the name and differ in the id.
  const codes = (count) =>
    Array.from({ length: count }, (_, i) => codeOf({ ...sat[i % sat.length], id: `${i}` }));
  const zip = (count) =>
    textFile(
      "class.zip",
      zipSync(Object.fromEntries(codes(count).map((code, i) => [`${i}.txt`, strToU8(code)]))),
    );
  const load = (files) => timeTo(browser, site, files, "tbody tr");

  const files = codes(300).map((code, i) => textFile(`${i}.txt`, code));
  report(
    "300 hand-ins of the first lesson, as files, to the table",
    await load(files),
    "ms",
    "≤",
    2000,
  );
  report("… as one ZIP", await load([zip(300)]), "ms", "≤", 2000);
  report("… 2,000 against 200", (await load([zip(2000)])) / (await load([zip(200)])), "×", "≤", 12);
  const refuse = (file) => timeTo(browser, site, [file], ".inbox .warning");
  report("Refusing 2,001 hand-ins", await refuse(zip(2001)), "ms", "≤", 1000);
  const big = textFile("big.zip", zipSync({ zeros: new Uint8Array(60e6) }));
  report("Refusing a ZIP of 60 MB unpacked", await refuse(big), "ms", "≤", 1000);
}
