import { readdir } from "node:fs/promises";
import { readAssignment } from "../src/coursework/format/assignment";
import { elementOf, scormPackage } from "../src/coursework/format/files";
import { tag, text } from "../src/kit/files/markup";
import { builderPage } from "./builder";
import { classicScript, styles } from "./bundle";
import { extraScript, type Files, inlined, read } from "./files";

const SOURCES = "www/assignments";

export async function classFiles(dist: Files): Promise<Files> {
  const borrowing = await extraScript("class", ["figures"]);
  const assignmentPage = inlined(await read("www/assignment.html"), {
    ...dist,
    ...borrowing,
    "assignment-page.js": await classicScript("www/src/pages/assignment/main.ts"),
    "assignment-page.css": await styles("www/src/pages/assignment/main.css"),
  });
  const classPage = inlined(await read("www/class.html"), {
    ...dist,
    "class-page.js": await classicScript("www/src/pages/class/main.ts"),
    "class-page.css": await styles("www/src/pages/class/class.css"),
  });
  return {
    ...borrowing,
    // With a wasm of its own, so that only a recipe needs the figures.
    "ionah-class.js": await classicScript("www/src/elements/assignment/index.ts"),
    "assignment.html": assignmentPage,
    "class.html": classPage,
    ...(await readyMade(assignmentPage)),
    ...(await builderPage({
      name: "assignment-builder",
      runs: ["ionah-figures.js", "ionah-class.js"],
      carries: { "assignment.html": assignmentPage },
      borrowsExtras: true,
    })),
  };
}

/** Each `<name>.json` with its `<name>.html`, which is the body of its lesson plan. */
async function readyMade(page: string): Promise<Files> {
  const files: Files = {};
  const look = await styles(`${SOURCES}/lesson-plan.css`);
  for (const file of (await readdir(SOURCES)).filter((name) => name.endsWith(".json"))) {
    const name = file.replace(/\.json$/, "");
    const assignment = readAssignment(JSON.parse(await read(`${SOURCES}/${file}`)));
    const title = tag("title", {}, text(assignment.heading));
    const copy = (scorm: boolean): string =>
      page
        .replace('<html lang="en"', `<html lang="${assignment.lang}"`)
        .replace("<title>Ionah</title>", () => title)
        .replace("<ionah-assignment></ionah-assignment>", () => elementOf(assignment, scorm));
    files[`assignments/${name}.html`] = copy(false);
    files[`assignments/${name}.scorm.zip`] = scormPackage(assignment, copy(true));
    files[`lesson-plans/${name}.html`] = `<!doctype html>
<html lang="${assignment.lang}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
${title}
<style>${look}</style>
${await read(`${SOURCES}/${name}.html`)}</html>
`;
  }
  return files;
}
