import { existsSync, readdirSync, readFileSync } from "node:fs";
import { tag, text } from "../src/kit/files/markup";

const FOLDER = "www/languages";

/**
 * What to do where a file is previewed without scripts, a line for each language. It is no
 * `<noscript>`, which stays hidden where a content security policy is what stops them.
 */
export function noScriptsNote(): string {
  const lines = [...new Set(["en", ...readdirSync(FOLDER)])].flatMap((lang) => {
    const file = `${FOLDER}/${lang}/page.json`;
    if (!existsSync(file)) return [];
    const { pageNoScripts } = JSON.parse(readFileSync(file, "utf8"));
    return `${tag("p", { "data-language": lang, lang, dir: "auto" }, text(pageNoScripts))}\n`;
  });
  const look = `#no-scripts{position:fixed;inset:0;z-index:9;overflow:auto;padding:1em max(1.5em,50% - 20em);background:#faf6ee;color:#2b2622;font:1.1rem/1.45 system-ui,sans-serif}#no-scripts p:first-of-type{font-size:1.25em;font-weight:600}`;
  return `<div id="no-scripts"><style>${look}</style>\n${lines.join("")}</div><script>document.getElementById("no-scripts").remove()</script>`;
}
