// Doing assignments and collecting hand-ins in a browser.

import { readFileSync } from "node:fs";
import { assign, downloadFrom, expect } from "./browser.js";

export * from "./hand-ins.js";

export const SCRIPTS = ["ionah.js", "ionah-figures.js", "ionah-class.js"];

export const elementOf = (assignment, attributes = "") =>
  `<ionah-assignment ${attributes}><script type="application/json">${JSON.stringify(assignment)}</script></ionah-assignment>`;

/** Gives the class table these files, and waits until it has dealt with them. */
export async function deliver(page, files) {
  await page.locator("input[type=file]").setInputFiles(files);
  await expect(page.locator("main")).toHaveAttribute("aria-busy", "false");
}

/** Each row as its cells' text, with a bar between them. */
export async function tableOf(page) {
  const rows = await page.locator("tbody tr").allInnerTexts();
  return rows.map((row) =>
    row
      .split("\t")
      // The last holds the button that removes the row.
      .slice(0, -1)
      .map((cell) => cell.replace(/\s+/g, " ").trim())
      .join(" | "),
  );
}

/** Presses a button, and returns the name and bytes of the file that it gives. */
export async function saved(page, name, scope = page) {
  const download = await downloadFrom(page, name, scope);
  return {
    name: download.suggestedFilename(),
    mimeType: "text/plain",
    buffer: readFileSync(await download.path()),
  };
}

/** By key, since a quick second click on one spot would count as half of a double click. */
export async function pick(scope, pictures) {
  for (const name of pictures)
    await scope.getByRole("button", { name, exact: true }).press("Space");
}

export async function begin(scope, name, pictures = ["Sun", "Cat"]) {
  await scope.getByLabel("Your name").fill(name);
  await pick(scope, pictures);
  await scope.getByLabel("Your name").press("Enter");
}

export const toStep = (scope, number) =>
  scope.getByRole("button", { name: `Step ${number},` }).click();

const FIRST_NAMES =
  "Ada Ben Chloé Deniz Emil Fatima Greta Hugo Ida Jonas Kateřina Liam Mia Noah Олена Piotr Quinn Rosa Sami Tereza Umut Vera Wanda Xaver Yara Zoë נועה 美咲";
export const CLASS = FIRST_NAMES.split(" ").map((name, at) => `${name} ${"BKLMRST"[at % 7]}.`);

/**
 * Runs in the page of the first lesson: each pupil does it through the public interface. Pupil i
 * takes a detour in step 4 unless i % 4 is 0, a hint in step 2 if i % 7 is 0, predicts 11 in
 * step 3 if i % 3 is 0, and stops before step 7 if i % 5 is 0.
 */
export async function sitFirstLesson(names) {
  const element = document.querySelector("ionah-assignment");
  await element.ready;
  const tower = () => element.shadowRoot.querySelector("ionah-tower");
  const finish = () => {
    const way = new Ionah.Puzzle({ ...tower().puzzle, start: tower().state.position }).solve(
      "optimal",
    );
    element.answer([...way].map(({ from, to }) => from + to).join(" "));
  };
  const reasons = [
    "It doubles and then one more.",
    "15 + 1 + 15, because the top four move twice and the small one once.",
    "I guessed",
  ];
  return names.map((name, i) => {
    element.pupil = name;
    const steps = [
      finish,
      () => [i % 7 || tower().hint(), finish()],
      () => element.answer(i % 3 ? "15" : "11"),
      () => [i % 4 && element.answer("AB AC BA"), finish()],
      () => element.answer(i % 9 ? "31 moves" : "30"),
      () => element.answer(reasons[i % 3]),
      () => i % 5 && finish(),
    ];
    for (const [index, act] of steps.entries()) {
      element.step = index;
      act();
    }
    return element.handIn();
  });
}

export const assignmentOf = (...steps) => ({ version: 1, steps });

/** Opens an assignment with the `open` fixture, and returns its element with Ada at work. */
export async function sitting(page, open, assignment) {
  await open(elementOf(assignment), SCRIPTS);
  const element = page.locator("ionah-assignment");
  await element.evaluate((it) => it.ready);
  await assign(element, { pupil: "Ada" });
  return element;
}
