import { downloadFrom, drawn, expect } from "./browser.js";
import { fileUrl } from "./server.js";

/** Opens the builder from file:// with these choices, and returns its preview. */
export async function openBuilder(page, choices = {}) {
  await page.goto(`${fileUrl("builder.html")}#${new URLSearchParams(choices)}`);
  await expect(page.getByRole("main")).toBeVisible();
  await drawn(page);
  return page.locator("ionah-tower");
}

export const verdict = (page) => page.locator(".verdict");
export const field = (page, name) => page.getByRole("textbox", { name, exact: true });
export const menu = (page, name) => page.getByRole("combobox", { name, exact: true });
export const group = (page, name) => page.getByRole("group", { name, exact: true });
export const openDrawer = (page, name) => page.locator("summary", { hasText: name }).click();
export const startFrom = (page, name) => page.getByRole("button", { name }).click();

export const pick = (page, label, name) =>
  group(page, label).getByRole("radio", { name, exact: true }).check();

/** Presses a download button, and returns where the file was saved under its own name. */
export async function save(page, name, testInfo) {
  const download = await downloadFrom(page, name);
  const path = testInfo.outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}
