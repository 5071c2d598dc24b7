import { expect, test } from "vitest";
import { NO_SCRIPTS, pageText } from "../../www/src/pages/shell/template";

const inEach = (what) => ["pl", "zh"].map((lang) => ({ lang, text: `${what}-${lang};` }));
const SOURCES = {
  [NO_SCRIPTS]: ["note;", ...inEach("note")],
  words: inEach("words"),
  app: "run();",
};
const PAGE = { body: "<main></main>", scripts: ["words", "app"] };

test("a page has the note, its body and its scripts in order, in every language", () => {
  expect(pageText(PAGE, SOURCES)).toContain(`<body>note;note-pl;note-zh;
<main></main>
<script>words-pl;words-zh;</script>
<script>run();</script></body>`);
});

test("a copy keeps only its languages, and speaks the first", () => {
  const text = pageText({ ...PAGE, languages: ["zh-Hans", "de"] }, SOURCES);
  expect(text).toContain('<html lang="zh-Hans">');
  expect(text.match(/(note|words)[-\w]*;/g)).toEqual(["note;", "note-zh;", "words-zh;"]);
});

test("a title stays text, and a page with no script needs no note", () => {
  const text = pageText({ title: `</title><b>"$&"`, lang: `"><b>` });
  expect(text).toContain("<title>&lt;/title&gt;&lt;b&gt;&quot;$&amp;&quot;</title>");
  expect(text).not.toContain("<b>");
});

test("a missing script is named", () => {
  expect(() => pageText({ scripts: ["lost.js"] }, SOURCES)).toThrow("lost.js");
});
