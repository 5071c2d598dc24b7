// Writes dist/ from www/ and the wasm that wasm-pack left in www/wasm.

import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { builderFiles } from "./builder";
import { classicScript, moduleScript } from "./bundle";
import { lessonFiles } from "./lesson";

const read = (path: string): Promise<string> => readFile(path, "utf8");

/** Puts a script's text where the page has a tag for its file. */
function inline(page: string, file: string, script: string): string {
  // After "<!--", an HTML parser reads a later "<script" and "</script>" differently.
  const safe = script.replaceAll("<!--", "\\x3c!--");
  return page.replace(`<script src="${file}"></script>`, () => `<script>${safe}</script>`);
}

const script = await classicScript("www/src/script.ts");
const exhibitScript = await classicScript("www/src/site/exhibit-page.ts");
const exhibitShell = inline(await read("www/ionah.html"), "exhibit-page.js", exhibitScript);
const withScript = (page: string): string => inline(page, "ionah.js", script);

const files: Record<string, string> = {
  "ionah.js": script,
  "ionah.mjs": await moduleScript("www/src/index.ts"),
  "ionah.d.ts": await read("www/src/api.d.ts"),
  "ionah.html": withScript(exhibitShell),
  ...(await builderFiles(exhibitShell, withScript)),
  ...(await lessonFiles()),
};

await rm("dist", { recursive: true, force: true });
await mkdir("dist");
await Promise.all(Object.entries(files).map(([name, text]) => writeFile(`dist/${name}`, text)));
