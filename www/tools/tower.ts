import { gzipSync } from "node:zlib";
import type * as drawing from "../src/pages/exhibit/draw-first-picture";
import { classicScript, moduleScript } from "./bundle";
import { type Files, inlined, read } from "./files";
import { allLanguages } from "./languages";

/** ionah.html with a picture of each tower as it stands by default, drawn by the extras' wasm. */
async function exhibitPage(): Promise<string> {
  const code = await moduleScript("www/src/pages/exhibit/draw-first-picture.ts");
  const { ready, firstPicture, withFirstPictures }: typeof drawing = await import(
    `data:text/javascript;base64,${btoa(code)}`
  );
  await ready;
  const pictures = ["ionah", "hanoi", "magnetic"].map((kind) => firstPicture({ kind }));
  return withFirstPictures(await read("www/ionah.html"), pictures);
}

const MOST_GZIPPED_BYTES = 140_000;

function checkSize(script: string): void {
  const { length } = gzipSync(script, { level: 9 });
  if (length > MOST_GZIPPED_BYTES)
    throw new Error(
      `ionah.js is ${length} bytes gzipped, over its limit of ${MOST_GZIPPED_BYTES}.`,
    );
}

export async function towerFiles(): Promise<Files> {
  const script = await classicScript("www/src/elements/tower/script.ts");
  if (!process.env.QUICK) checkSize(script);
  return {
    "ionah.js": script,
    "ionah.mjs": await moduleScript("www/src/elements/tower/index.ts"),
    "ionah.d.ts": `${await read("www/src/api/tower.d.ts")}\n${await read("www/src/api/react.d.ts")}`,
    "ionah.html": inlined(await exhibitPage(), {
      "ionah.js": script,
      "tower-languages.js": await allLanguages(/^tower\./),
      "exhibit-page.js": await classicScript("www/src/pages/exhibit/main.ts"),
    }),
  };
}
