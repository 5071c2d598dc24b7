import { readFile } from "node:fs/promises";
import { classicScript, styles } from "./bundle";

/**
 * The builder's files in dist/, by name. From file:// it cannot fetch what it offers for download,
 * so its page holds ionah.js, once, to run and to hand out, and ionah.html without that script.
 */
export async function builderFiles(
  exhibitShell: string,
  withScript: (page: string) => string,
): Promise<Record<string, string>> {
  const page = await readFile("www/builder.html", "utf8");
  const shell = JSON.stringify(exhibitShell).replaceAll("<", "\\u003c");
  return {
    "builder.html": withScript(page.replace('"ionah.html without ionah.js"', () => shell)),
    "builder.js": await classicScript("www/src/builder/main.ts"),
    "builder.css": await styles("www/src/builder/builder.css"),
  };
}
