// The languages that no script has built in, and the note that speaks them all.

import { readdirSync, readFileSync } from "node:fs";
import { tag, text } from "../src/kit/files/markup";
import { catalogues } from "../src/kit/words";
import type { Source } from "../src/pages/shell/template";
import { ascii } from "./bundle";
import { noticeFor } from "./notices";

const FOLDER = "www/languages";
/** The other files are for pages that only teachers and curators see. */
const VISITORS_PARTS = /^(?!.*(builder|lesson|teacher))/;

export const LANGUAGES = readdirSync(FOLDER);
const ADDED = LANGUAGES.filter((lang) => !(lang in catalogues));

/** The words in those of a language's files whose names match. */
export function wordsOf(lang: string, parts: RegExp): Record<string, string> {
  const files = readdirSync(`${FOLDER}/${lang}`).filter((file) => parts.test(file));
  const texts = files.map((file) => readFileSync(`${FOLDER}/${lang}/${file}`, "utf8"));
  return Object.assign({}, ...texts.map((json) => JSON.parse(json)));
}

function registration(lang: string, parts = VISITORS_PARTS): string {
  // The words also stand inside pages, where "</script" would end them.
  const words = ascii(JSON.stringify(wordsOf(lang, parts))).replaceAll("<", "\\u003c");
  return `registerLanguage("${lang}",${words});\n`;
}

/** One script with these parts of every added language. */
export function allLanguages(parts?: RegExp): Source {
  return [
    `${noticeFor([])}// More languages for Ionah. The translations are model-written.\n`,
    ...ADDED.map((lang) => ({ lang, text: `Ionah.${registration(lang, parts)}` })),
  ];
}

/** `languages/<tag>.js`, `.mjs` and `.d.ts` for each. */
export function languageFiles(): Record<string, string> {
  const files: Record<string, string> = {};
  const note = `${noticeFor([])}// A language, loaded after Ionah. The translation is model-written.\n`;
  for (const lang of ADDED) {
    const call = registration(lang);
    files[`languages/${lang}.js`] = `${note}Ionah.${call}`;
    files[`languages/${lang}.mjs`] = `${note}import{registerLanguage}from"../ionah.mjs";${call}`;
    files[`languages/${lang}.d.ts`] = "export {};\n";
  }
  return files;
}

/**
 * What to do where a file is previewed without scripts, a line for each language. It is no
 * `<noscript>`, which stays hidden where a content security policy is what stops them.
 */
export function noScriptsNote(): Source {
  const line = (lang: string): string => {
    const { pageNoScripts } = wordsOf(lang, /^page\./);
    return pageNoScripts ? `${tag("p", { lang, dir: "auto" }, text(pageNoScripts))}\n` : "";
  };
  const look = `#no-scripts{position:fixed;inset:0;z-index:9;overflow:auto;padding:1em max(1.5em,50% - 20em);background:#faf6ee;color:#2b2622;font:1.1rem/1.45 system-ui,sans-serif}#no-scripts p:first-of-type{font-size:1.25em;font-weight:600}`;
  return [
    `<div id="no-scripts"><style>${look}</style>\n${line("en")}`,
    ...LANGUAGES.filter((lang) => lang !== "en").map((lang) => ({ lang, text: line(lang) })),
    '</div><script>document.getElementById("no-scripts").remove()</script>',
  ];
}
