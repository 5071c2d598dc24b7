import { expect } from "./browser.js";
import { fileUrl } from "./server.js";

/** Opens lab.html from the disk. */
export async function openLab(page, fragment = "") {
  await page.goto(fileUrl("lab.html") + fragment);
  return page.locator("ionah-lab");
}

/** The lab's state, once every height is counted. */
export async function counted(lab) {
  await expect.poll(() => lab.evaluate((element) => element.state?.done)).toBe(true);
  return lab.evaluate((element) => element.updateComplete.then(() => element.state));
}

export const arrow = (lab, move) => lab.locator(`[data-route=${move}]`);
