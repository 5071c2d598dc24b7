import { readFile } from "node:fs/promises";
import { classicScript, moduleScript, styles } from "./bundle";

const FIGURES = "www/src/figures/index.ts";

/** The lesson's and the figures' files in dist/, by name. */
export async function lessonFiles(): Promise<Record<string, string>> {
  return {
    "index.html": await readFile("www/index.html", "utf8"),
    "de.html": await readFile("www/de.html", "utf8"),
    "site.css": await styles("www/src/site/site.css"),
    "ionah-figures.js": await classicScript(FIGURES),
    // The figures find the core through the tower's class, so that has to be loaded too.
    "ionah-figures.mjs": `import "./ionah.mjs";\n${await moduleScript(FIGURES)}`,
    "ionah-figures.d.ts": await readFile("www/src/figures/api.d.ts", "utf8"),
  };
}
