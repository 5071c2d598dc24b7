import { test as base, button, expect } from "./browser.js";

export { expect };

export const SCRIPTS = ["ionah.js", "ionah-figures.js"];
export const ASK = "Show the way (counts as help)";
export const FIGURES = "counter steps table ratios crossings map legend balance"
  .split(" ")
  .map((name) => `ionah-${name}`);

export const test = base.extend({
  /** Opens a page with this body, which begins with a figure, and returns that once it is drawn. */
  show: async ({ page, open }, use) => {
    await use(async (body) => {
      await open(body, SCRIPTS);
      const figure = page.locator("main > *").first();
      await expect(figure.locator("#heading")).toBeVisible();
      return figure;
    });
  },
});

export const setOption = (element, name, value) =>
  element.evaluate((node, option) => node.setAttribute(...option), [name, String(value)]);

/** Calls a method of the page's first tower with each of the arguments in turn. */
export const onTower = (page, method, ...each) =>
  page.evaluate(
    ([name, values]) => {
      for (const value of values) document.querySelector("ionah-tower")[name](value);
    },
    [method, each],
  );

/** The rows of a figure's table, as texts. */
export const tableRows = (figure, table = "details table") =>
  figure
    .locator(`${table} tbody tr`)
    .evaluateAll((rows) =>
      rows.map((row) => [...row.cells].map((cell) => cell.textContent.trim())),
    );

export const grouped = (count) => BigInt(count).toLocaleString("en");

/** Steps through a recipe's run, which would take its time by itself. */
export const stepToEnd = (recipe) =>
  button(recipe, "Step forward").evaluate(async (step) => {
    do {
      step.click();
      await step.getRootNode().host.updateComplete;
    } while (step.ariaDisabled !== "true");
  });
