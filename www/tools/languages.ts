// The languages that no script has built in.

import { readdir } from "node:fs/promises";
import { catalogues } from "../src/kit/words";
import { ascii } from "./bundle";
import { type Files, read } from "./files";
import { noticeFor } from "./notices";

const FOLDER = "www/languages";
/** The other files are for pages that only teachers and curators see. */
const VISITORS_PARTS = /^(?!.*(builder|lesson|teacher))/;

async function wordsOf(tag: string, wanted: RegExp): Promise<string> {
  const parts = (await readdir(`${FOLDER}/${tag}`)).filter((part) => wanted.test(part));
  const texts = await Promise.all(parts.map((part) => read(`${FOLDER}/${tag}/${part}`)));
  const words = Object.assign({}, ...texts.map((text) => JSON.parse(text)));
  // The words also stand inside pages, where "</script" would end them.
  return ascii(JSON.stringify(words)).replaceAll("<", "\\u003c");
}

/** Each added language's tag, and the call that registers these parts of it. */
async function calls(parts: RegExp): Promise<[tag: string, call: string][]> {
  const tags = (await readdir(FOLDER)).filter((tag) => !(tag in catalogues));
  return Promise.all(
    tags.map(async (tag) => [tag, `registerLanguage("${tag}",${await wordsOf(tag, parts)});\n`]),
  );
}

/** One script with these parts of every added language. */
export async function allLanguages(parts: RegExp): Promise<string> {
  const note = `${noticeFor([])}// More languages for Ionah. The translations are model-written.\n`;
  return note + (await calls(parts)).map(([, call]) => `Ionah.${call}`).join("");
}

/** `languages/<tag>.js` for each, and `languages.js` with them all. */
export async function languageFiles(): Promise<Files> {
  const files: Files = { "languages.js": await allLanguages(VISITORS_PARTS) };
  const note = `${noticeFor([])}// A language, loaded after Ionah. The translation is model-written.\n`;
  for (const [tag, call] of await calls(VISITORS_PARTS)) {
    files[`languages/${tag}.js`] = `${note}Ionah.${call}`;
    files[`languages/${tag}.mjs`] = `${note}import{registerLanguage}from"../ionah.mjs";${call}`;
    files[`languages/${tag}.d.ts`] = "export {};\n";
  }
  return files;
}
