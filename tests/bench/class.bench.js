import { strToU8, zipSync } from "fflate";
import { codeOf, decoded, lockedZip, sitFirstLesson, textFile, zipOf } from "../support/class.js";

async function openTable(browser, site) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 900 } });
  await page.goto(`${site.origin}/class.html`);
  await page.locator(".inbox").waitFor();
  await page.evaluate(() => {
    window.longest = 0;
    new PerformanceObserver((tasks) => {
      for (const { duration } of tasks.getEntries()) longest = Math.max(longest, duration);
    }).observe({ type: "longtask" });
  });
  return page;
}

/** Milliseconds from choosing the files to the first frame with `selector` in it. */
async function timeOn(page, files, selector) {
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
  return page.evaluate(() => window.took);
}

async function timeTo(browser, site, files, selector) {
  const page = await openTable(browser, site);
  const took = await timeOn(page, files, selector);
  await page.close();
  return took;
}

/** Milliseconds from pressing a heading to the frame after. */
async function timeToSort() {
  const began = performance.now();
  document.querySelectorAll("thead button")[1].click();
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  return performance.now() - began;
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
  const big = textFile("big.zip", zipSync({ a: new Uint8Array(30e6), b: new Uint8Array(30e6) }));
  report("Refusing a ZIP of 60 MB unpacked", await refuse(big), "ms", "≤", 1000);
  const inflating = textFile("a.txt", codeOf(" ".repeat(4_100_000)).repeat(500));
  const markers = zipOf("b.zip", { marks: "IONAH-HANDIN.".repeat(3_700_000) });
  const notice = (file) => timeTo(browser, site, [file], ".inbox .warning, .notices");
  report("Refusing 500 codes that inflate past 4 MB", await notice(inflating), "ms", "≤", 1000);
  report("Refusing 48 MB of a code's head, zipped", await notice(markers), "ms", "≤", 1000);
  report("Refusing a locked ZIP of 5,000 files", await notice(lockedZip(5000)), "ms", "≤", 1000);

  const fifty = (steps) => Array.from({ length: 50 }, (_, i) => steps[i % steps.length]);
  async function loadLong(count) {
    const long = Array.from({ length: count }, (_, i) => {
      const { assignment, steps, ...work } = sat[i % sat.length];
      const asked = { ...assignment, steps: fifty(assignment.steps) };
      return codeOf({ ...work, id: `${i}`, assignment: asked, steps: fifty(steps) });
    });
    const page = await openTable(browser, site);
    const took = await timeOn(page, [zipOf("class.zip", { ...long })], "tbody tr");
    const longest = await page.evaluate(() => window.longest);
    const sort = await page.evaluate(timeToSort);
    await page.close();
    return { took, longest, sort };
  }
  const [few, many] = [await loadLong(200), await loadLong(2000)];
  report("2,000 hand-ins of 50 steps", many.took / 1000, "s", "≤", 20);
  report("… against 200", many.took / few.took, "×", "≤", 10);
  report("… the longest task", many.longest, "ms", "≤", 1000);
  report("… sorting", many.sort, "ms", "≤", 1000);
}
