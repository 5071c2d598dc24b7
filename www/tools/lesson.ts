import { readFile } from "node:fs/promises";
import { styles } from "./bundle";

/** The front page's files in dist/, by name. */
export async function lessonFiles(): Promise<Record<string, string>> {
  return {
    "index.html": await readFile("www/index.html", "utf8"),
    "site.css": await styles("www/src/site/site.css"),
  };
}
