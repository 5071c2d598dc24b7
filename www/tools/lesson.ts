// The site's front page, which holds the lesson: one template, filled in for each language.

import { existsSync, readdirSync } from "node:fs";
import { tag, text } from "../src/kit/files/markup";
import { catalogues } from "../src/kit/words";
import { languageName, Speaker } from "../src/kit/words/speaker";
import { classicScript, styles } from "./bundle";
import { extraScript, type Files, read } from "./files";

type Texts = Record<string, string>;

const wordsFile = (lang: string): string => `www/languages/${lang}/lesson.json`;
const pageFile = (lang: string): string => (lang === "en" ? "index.html" : `${lang}.html`);

/** The other pages, asked to speak the same language. */
function linksFor(lang: string): Texts {
  const link = (page: string, option: string): [string, string] => [
    page,
    `${page}.html${lang === "en" ? "" : `#${option}=${lang}`}`,
  ];
  return Object.fromEntries([
    link("lab", "lang"),
    link("station", "lang"),
    link("class", "lang"),
    link("builder", "page"),
  ]);
}

function fill(template: string, gaps: RegExp, texts: Texts, file: string): string {
  return template.replace(gaps, (_, key: string, at: number) => {
    const value = texts[key];
    if (value === undefined) throw new Error(`${file}: there is no text for "${key}".`);
    return template[at - 1] === '"' ? text(value) : value;
  });
}

async function lessonPage(lang: string, all: readonly string[]): Promise<string> {
  const file = wordsFile(lang);
  const links = linksFor(lang);
  const words = Object.entries<string>(JSON.parse(await read(file)));
  const linkTo = (other: string): string =>
    tag("a", { href: pageFile(other), lang: other, hreflang: other }, languageName(other));
  const others = all.filter((other) => other !== lang);
  const texts = {
    ...Object.fromEntries(words.map(([key, html]) => [key, fill(html, /\{(\w+)\}/g, links, file)])),
    ...links,
    lang,
    dir: new Speaker(lang, { [lang]: {} }).dir,
    languageLinks: others.map(linkTo).join(""),
    languageScript: lang in catalogues ? "" : tag("script", { src: `languages/${lang}.js` }),
  };
  const template = (await read("www/lesson.html")).replace(/<!--.*-->\n/g, "");
  return fill(template, /\{\{(\w+)\}\}/g, texts, file);
}

export async function lessonFiles(): Promise<Files> {
  const all = readdirSync("www/languages").filter((lang) => existsSync(wordsFile(lang)));
  const pages = all.map(async (lang) => [pageFile(lang), await lessonPage(lang, all)]);
  return {
    ...Object.fromEntries(await Promise.all(pages)),
    "site.css": await styles("www/src/pages/site/site.css"),
    "site.js": await classicScript("www/src/pages/site/main.ts"),
    ...(await extraScript("figures")),
  };
}
