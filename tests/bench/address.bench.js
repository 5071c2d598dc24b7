import { typical } from "./statistics.js";

/** How long ionah.html is busy with a new address, just within the limit. */
export default async function address({ browser, site, report }) {
  const page = await browser.newPage();
  for (const piece of ["&", "&amp;", "&dsiks=3"]) {
    const time = await typical(async () => {
      await page.goto(`${site.origin}/ionah.html`);
      return page.evaluate(async (text) => {
        await Ionah.ready;
        history.replaceState(null, "", "#disks=3".padEnd(999_000, text));
        const start = performance.now();
        dispatchEvent(new Event("hashchange"));
        return performance.now() - start;
      }, piece);
    });
    report(`Reading an address of 999,000 characters of ${piece}`, time, "ms", "≤", 500);
  }
  await page.close();
}
