// What a build shows of things that users have stored. tests/data/released/record.js notes it for a
// release, and the tests compare today's build with that.

import { decoded, deliver, saved, tableOf, textFile } from "./class.js";
import { pageOf, ROOT } from "./server.js";

export const FOLDER = `${ROOT}tests/data/released/`;

/** Opens a page of the site in a browser that has stored these items and no others. */
export async function openWith(page, site, items, address) {
  await page.goto(site.add(pageOf("", [])));
  await page.evaluate((stored) => {
    sessionStorage.clear();
    localStorage.clear();
    Object.assign(localStorage, stored);
  }, items);
  await page.goto(address);
}

export const storedItems = (page) => page.evaluate(() => ({ ...localStorage }));

/** A clock may have run since the thing was opened. */
const wholeMinutes = (value) =>
  JSON.parse(
    JSON.stringify(value).replace(
      /"seconds":([\d.]+)/g,
      (_, it) => `"minutes":${Math.floor(it / 60)}`,
    ),
  );

export async function gameShown(tower) {
  const shown = await tower.evaluate(async (it) => {
    await it.ready;
    const { heading, task, lang, puzzle, state, record } = it;
    return { heading, task, lang, puzzle, state, record };
  });
  return wholeMinutes(shown);
}

/** The step that opens, each step's tower, the hand-in, and the points that the pupil sees. */
export async function workShown(page, pupil) {
  const element = page.locator("ionah-assignment");
  await element.evaluate((it) => it.ready);
  if (pupil) await element.evaluate((it, name) => void Object.assign(it, { pupil: name }), pupil);
  const [step, code] = await element.evaluate((it) => [it.step, it.handIn()]);
  const { id, assignment, steps, pupil: name } = decoded(code);
  const towers = [];
  for (const [index, { puzzle }] of assignment.steps.entries()) {
    if (!puzzle) continue;
    await element.evaluate((it, at) => void Object.assign(it, { step: at }), index);
    const { position, moveCount, helped, helpedBefore } = await element
      .locator("ionah-tower")
      .evaluate((tower) => tower.state);
    towers.push({ position, moveCount, helped, helpedBefore });
  }
  await element.getByRole("button", { name: "Hand in" }).click();
  const marks = element.getByRole("row", { name: /^\d+ · / });
  const anyway = element.getByRole("button", { name: "Hand in anyway" });
  await marks.first().or(anyway).waitFor();
  if (await anyway.isVisible()) await anyway.press("Enter");
  await marks.first().waitFor();
  const points = (await marks.allInnerTexts()).map((row) => row.replace(/\s+/g, " ").trim());
  return wholeMinutes({ id, pupil: name, step, steps, towers, points });
}

/** The least of a SCORM 1.2 platform. It runs in the page, and `window.cmi` is what it keeps. */
function platform(suspended) {
  window.cmi = {
    "cmi.core.student_id": "s7",
    "cmi.core.student_name": "Lovelace, Ada",
    "cmi.suspend_data": suspended,
  };
  const yes = () => "true";
  window.API = {
    LMSInitialize: yes,
    LMSCommit: yes,
    LMSFinish: yes,
    LMSGetValue: (name) => cmi[name] ?? "",
    LMSSetValue: (name, value) => yes(Object.assign(cmi, { [name]: value })),
  };
}

export const onPlatform = (element, suspended, scripts) =>
  pageOf(`<script>(${platform})(${JSON.stringify(suspended)})</script>${element}`, scripts);

export async function tableShown(page, site, codes) {
  await page.goto(`${site.origin}/class.html`);
  await deliver(
    page,
    codes.map((code, at) => textFile(`${at}.txt`, code)),
  );
  return tableOf(page);
}

/** What a builder's download holds: its element's attributes and children. */
export async function downloadShown(page, name, tag) {
  const { buffer } = await saved(page, name);
  return page.evaluate(
    ([file, selector]) => {
      const described = (element) => ({
        ...Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value])),
        ...(element.localName === selector
          ? { children: [...element.children].map(described) }
          : { text: element.textContent }),
      });
      return described(new DOMParser().parseFromString(file, "text/html").querySelector(selector));
    },
    [String(buffer), tag],
  );
}

/** The assignment that the builder's link carries. */
export async function assignmentShown(page) {
  const link = new URL(await page.locator("#link").inputValue());
  return decoded(new URLSearchParams(link.hash.slice(1)).get("code"));
}
