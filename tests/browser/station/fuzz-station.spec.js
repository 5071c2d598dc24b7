// The readers of a station's file, its options and its stored totals. They need no page.
// Playwright keeps a step for each `expect`, which slows a long run quadratically.

import assert from "node:assert/strict";
import { test } from "@playwright/test";
import { build } from "esbuild";
import { dice } from "../../support/dice.js";
import { ROOT } from "../../support/server.js";

const SEED = Number(process.env.FUZZ_SEED ?? 15);
const CASES = Number(process.env.FUZZ_CASES ?? 300);
const PIECES = [
  ...`< > " ' & = / # ? , ; : - . \\ $& \n \t &amp; &#10; &lt; <!-- </p> </ionah-station> <script>`.split(
    " ",
  ),
  ...`slot="logo" lang="de" play film de EN he __proto__ 60 0 1e9 -1 שלום 塔 😀 \ud800`.split(" "),
  ...`https:// javascript: museum.example ionah.html data:image/png;base64,AAAA { } [ ] null`.split(
    " ",
  ),
  " ",
];

const { below, text: textFrom } = dice(SEED);
const noise = (most = 8) => textFrom(PIECES, most);
const damaged = (text) => {
  const at = below(text.length);
  return text.slice(0, at) + noise(3) + text.slice(at + below(12));
};

let code;
test.beforeAll(async () => {
  const files = [
    "pages/builders/station/draft",
    "pages/builders/station/station-file",
    "elements/station/options",
    "elements/station/usage",
  ];
  const contents = files.map((file) => `export * from "./${file}";`).join("");
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: `${ROOT}www/src` },
    bundle: true,
    format: "esm",
    write: false,
  });
  code = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
});
test.afterEach(() => {
  delete globalThis.document;
  delete globalThis.localStorage;
});

test("any words survive a station's file, and a damaged file gives a safe draft", () => {
  test.setTimeout(0);
  const known = ["en", "de"];
  for (let count = 0; count < CASES; count++) {
    const texts = { "welcome de": `a${noise()}z`, "film en": `a${noise()}z` };
    const draft = {
      ...code.newDraft("en"),
      name: noise(),
      texts,
      logo: "data:image/png;base64,AAAA",
    };
    const file = code.elementOf(draft);
    assert.deepEqual(code.draftIn(file, known), draft);

    const opened = code.draftIn(damaged(damaged(file)), known);
    if (!opened) continue;
    const rest = code
      .elementOf({ ...opened, takeHome: noise() })
      .replace(/ take-home="https?:[^"<>]*"/, "")
      .replace(/ style="--ionah-accent: #[\da-f]{6}"/i, "")
      .replace(` class="plate"`, "")
      .replace(/ src="data:image\/[^"<>]*"/, "")
      .replace(
        / (scenes|languages|idle|theme|sound|usage|data-museum|slot|lang|alt)="[^"<>]*"/g,
        "",
      );
    assert.match(rest, /^<ionah-station>(<img>)?(<p>[^<>]*<\/p>)*<\/ionah-station>$/);
  }
});

test("any option is read into something usable, or refused by name", () => {
  test.setTimeout(0);
  globalThis.document = { baseURI: "file:///stick/station.html" };
  for (let count = 0; count < CASES; count++) {
    const [option, value] = [["scenes", "languages", "idle", "take-home"][below(4)], noise(4)];
    let settings;
    try {
      settings = code.readSettings(
        { getAttribute: (name) => (name === option ? value : null) },
        noise(2),
      );
    } catch (error) {
      assert.equal(error.option, option, `${value}: ${error.stack}`);
      continue;
    }
    assert.match(settings.scenes.join(" "), /^((play|magnets|film|why|legend|invent) ?)+$/);
    assert.match(settings.languages.join(" "), /^((en|de|cs|fr|es) ?)+$/);
    assert.ok(settings.idle > 0, `idle="${value}"`);
    assert.match(settings.takeHome ?? "https://", /^https?:\/\//);
  }
});

test("damaged totals give a CSV of plain numbers", () => {
  test.setTimeout(0);
  const day = `{"version":1,"totals":{"visits":12,"scene_play":7,"language_de":3}}`;
  for (let count = 0; count < CASES; count++) {
    const stored = {
      "ionah-usage:2030-01-01": damaged(day),
      [damaged("ionah-usage:2030-01-02")]: day,
    };
    globalThis.localStorage = Object.assign(
      Object.create({ getItem: (key) => stored[key] }),
      stored,
    );
    assert.match(new code.Usage().csv(), /^date(,[a-z][\w-]+)+\r\n(\d{4}-\d\d-\d\d(,\d+)+\r\n)+$/);
  }
});
