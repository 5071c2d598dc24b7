// Whatever users have stored with a release opens whole. tests/data/released/README.md lists it.

import { readdirSync, readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { call, expect, test } from "../../support/browser.js";
import { SCRIPTS } from "../../support/class.js";
import {
  assignmentShown,
  downloadShown,
  FOLDER,
  gameShown,
  onPlatform,
  openWith,
  tableShown,
  workShown,
} from "../../support/released.js";
import { pageOf } from "../../support/server.js";
import { rowsOf, SCRIPTS as STATION, started } from "../../support/station.js";

test.use({ reducedMotion: "reduce" });

for (const release of readdirSync(FOLDER).filter((name) => /^[\da-f]+$/.test(name))) {
  const path = (name) => `${FOLDER}${release}/${name}`;
  const fixture = (name) => JSON.parse(readFileSync(path(`${name}.json`), "utf8"));

  test(`${release}: kept games, links and usage totals`, async ({ page, site }) => {
    const tower = page.locator("ionah-tower");
    for (const { html, items, shown } of fixture("games")) {
      await openWith(page, site, items, site.add(pageOf(html)));
      expect(await gameShown(tower), html).toMatchObject(shown);
    }
    for (const { link, shown } of fixture("links")) {
      await openWith(page, site, {}, `${site.origin}/ionah.html${link}`);
      expect(await gameShown(tower), link).toMatchObject(shown);
    }
    const { html, items, shown } = fixture("usage");
    await openWith(page, site, items, site.add(pageOf(html, STATION)));
    const csv = await call(await started(page), "usageCsv");
    expect(rowsOf(csv)).toMatchObject(shown);
  });

  test(`${release}: pupils' work in a browser, on a platform and handed in`, async ({
    page,
    site,
  }) => {
    const work = fixture("work");
    for (const shown of work.shown) {
      await openWith(page, site, work.items, site.add(pageOf(work.html, SCRIPTS)));
      expect(await workShown(page, shown.pupil)).toMatchObject(shown);
    }
    for (const { name, html, data, shown, score } of fixture("suspend-data")) {
      await openWith(page, site, {}, site.add(onPlatform(html, data, SCRIPTS)));
      expect(await workShown(page), name).toMatchObject(shown);
      expect(await page.evaluate(() => cmi["cmi.core.score.raw"]), name).toBe(score);
    }
    const { codes, shown } = fixture("hand-ins");
    expect(await tableShown(page, site, codes)).toEqual(shown);
  });

  test(`${release}: the builders' bookmarks and downloads`, async ({ page, site }) => {
    const { exhibits, assignment, station } = fixture("builders");
    const open = (address) => openWith(page, site, {}, `${site.origin}/${address}`);
    for (const { bookmark, shown } of exhibits) {
      await open(`builder.html${bookmark}`);
      expect(await downloadShown(page, "Download your exhibit", "ionah-tower")).toEqual(shown);
    }

    await open(`assignment-builder.html${assignment.bookmark}`);
    // Its id is the name that the release gave it, under which its pupils' work is kept.
    const manifest = unzipSync(readFileSync(path("assignment.scorm.zip")))["imsmanifest.xml"];
    const [, id] = /identifier="ionah-(\w+)"/.exec(strFromU8(manifest));
    const shown = { ...assignment.shown, id };
    expect(await assignmentShown(page)).toEqual(shown);
    for (const file of ["assignment.html", "assignment.scorm.zip"]) {
      await page.getByRole("button", { name: "New assignment" }).click();
      await expect.poll(() => assignmentShown(page)).not.toEqual(shown);
      await page.locator("input[type=file]").setInputFiles(path(file));
      await expect.poll(() => assignmentShown(page), file).toEqual(shown);
    }

    await open("station-builder.html");
    await page.locator("#open").setInputFiles(path("station.html"));
    await expect(page.getByText("Opened station.html.")).toBeVisible();
    expect(await downloadShown(page, "Download the station", "ionah-station")).toEqual(
      station.shown,
    );
  });
}
