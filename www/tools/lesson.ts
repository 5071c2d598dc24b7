// The site's front page, which holds the lesson: one text, filled in for each language.

import { readFileSync } from "node:fs";
import { tag, text } from "../src/kit/files/markup";
import { catalogues } from "../src/kit/words";
import { languageName, Speaker } from "../src/kit/words/speaker";
import { pageText } from "../src/pages/shell/template";
import { classicScript, styles } from "./bundle";
import { LANGUAGES, wordsOf } from "./languages";

type Texts = Record<string, string>;

const HEAD = `<meta name="description" content="{{description}}">
<meta name="ionah-page" content="lesson">
<link rel="stylesheet" href="site.css">
<script src="ionah.js"></script>{{languageScript}}
<script src="site.js" defer></script>`;

const lessonIn = (lang: string): Texts => wordsOf(lang, /^lesson\./);
const pageFile = (lang: string): string => (lang === "en" ? "index.html" : `${lang}.html`);
const WRITTEN = LANGUAGES.filter((lang) => Object.keys(lessonIn(lang)).length > 0);

/** The other pages, asked to speak the same language. */
function linksFor(lang: string): Texts {
  const link = (page: string, option = "lang"): string =>
    `${page}.html${lang === "en" ? "" : `#${option}=${lang}`}`;
  return {
    lab: link("lab"),
    station: link("station"),
    class: link("class"),
    builder: link("builder", "page"),
  };
}

function lessonPage(lang: string): string {
  const fill = (template: string, gaps: RegExp, texts: Texts): string =>
    template.replace(gaps, (_, key: string, at: number) => {
      const value = texts[key];
      if (value === undefined)
        throw new Error(`www/languages/${lang}/lesson.json: there is no text for "${key}".`);
      return template[at - 1] === '"' ? text(value) : value;
    });
  const links = linksFor(lang);
  const words = Object.entries(lessonIn(lang));
  const linkTo = (other: string): string =>
    tag("a", { href: pageFile(other), lang: other, hreflang: other }, languageName(other));
  const others = WRITTEN.filter((other) => other !== lang);
  const texts = {
    ...Object.fromEntries(words.map(([key, html]) => [key, fill(html, /\{(\w+)\}/g, links)])),
    ...links,
    languageLinks: others.map(linkTo).join(""),
    languageScript: lang in catalogues ? "" : tag("script", { src: `languages/${lang}.js` }),
  };
  const filled = (template: string): string => fill(template, /\{\{(\w+)\}\}/g, texts);
  return pageText({
    title: filled("{{title}}"),
    lang,
    dir: new Speaker(lang, { [lang]: {} }).dir,
    head: filled(HEAD),
    body: filled(readFileSync("www/lesson.html", "utf8").replace(/<!--.*-->\n/g, "")),
  });
}

export async function lessonFiles(): Promise<Texts> {
  return {
    ...Object.fromEntries(WRITTEN.map((lang) => [pageFile(lang), lessonPage(lang)])),
    "site.css": await styles("www/src/pages/site/site.css"),
    "site.js": await classicScript("www/src/pages/site/main.ts"),
  };
}
