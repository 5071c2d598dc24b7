import { test as base, drag, expect } from "./browser.js";
import { pageOf } from "./server.js";

export const SCRIPTS = ["ionah.js", "ionah-figures.js", "ionah-station.js"];
export const SCENES = ["play", "magnets", "film", "why", "legend", "invent"];

export const test = base.extend({
  /** Opens a page with a station that has these attributes and children. */
  station: async ({ page, site }, use) => {
    await use(async (attributes = "", children = "", scripts = SCRIPTS) => {
      const body = `<style>body { margin: 0 }</style><ionah-station ${attributes}>${children}</ionah-station>`;
      await page.goto(site.add(pageOf(body, scripts)));
      return started(page);
    });
  },
});

export async function started(page) {
  const station = page.locator("ionah-station");
  await station.evaluate((element) => element.ready);
  return station;
}

export const stateOf = (station) => station.evaluate((element) => element.state);
export const sceneOf = async (station) => (await stateOf(station)).scene;
export const towerOf = (station) => station.locator("ionah-tower");

export const show = (station, state) =>
  station.evaluate(async (element, wanted) => {
    element.show(wanted);
    await element.updateComplete;
  }, state);

/** Real drags, once the scene's tower has been laid out. */
export async function play(station, moves) {
  const tower = towerOf(station);
  await expect(tower.locator("canvas").first()).toHaveAttribute("width", /\d/);
  await drag(tower, moves);
}

/** Stops the page's clock, so that only the test moves it. */
export async function stopClock(page, time = "2030-03-04T10:00") {
  await page.clock.install({ time: new Date(`${time}:00`).getTime() - 60_000 });
  await page.clock.pauseAt(new Date(`${time}:00`));
}

/** The CSV's rows, keyed by its headings. */
export function rowsOf(csv) {
  const [headings, ...rows] = csv
    .trim()
    .split("\r\n")
    .map((line) => line.split(","));
  return rows.map((row) => Object.fromEntries(headings.map((name, at) => [name, row[at]])));
}
