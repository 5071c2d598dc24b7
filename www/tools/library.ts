// What other people's pages load: each part as a classic script, as a module, and its types.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { classicScript, moduleScript } from "./bundle";

/** Paths are in www/src, and `types` in its api/. */
interface Part {
  /** Its entry is `index.ts`. */
  folder: string;
  /** The classic script's entry, if it has its own. */
  script?: string;
  types: string[];
  /** The parts that its module imports. */
  needs: string[];
}

const PARTS: Record<string, Part> = {
  ionah: { folder: "elements/tower", script: "script", types: ["tower", "react"], needs: [] },
  "ionah-export": { folder: "export", script: "script", types: ["export"], needs: ["ionah"] },
  "ionah-figures": { folder: "elements/figures", types: ["figures"], needs: ["ionah"] },
  "ionah-lab": { folder: "elements/lab", types: ["lab"], needs: ["ionah"] },
  "ionah-station": {
    folder: "elements/station",
    types: ["station"],
    needs: ["ionah", "ionah-figures"],
  },
  "ionah-class": {
    folder: "elements/assignment",
    types: ["class"],
    needs: ["ionah", "ionah-figures"],
  },
};

const MOST_GZIPPED_BYTES = 125_000;

function checkSize(script = ""): void {
  const { length } = gzipSync(script, { level: 9 });
  if (length > MOST_GZIPPED_BYTES)
    throw new Error(
      `ionah.js is ${length} bytes gzipped, over its limit of ${MOST_GZIPPED_BYTES}.`,
    );
}

export async function libraryFiles(): Promise<Record<string, string>> {
  const files: Record<string, string> = {};
  for (const [name, { folder, script = "index", types, needs }] of Object.entries(PARTS)) {
    const borrowsExtras = needs.includes("ionah-figures");
    files[`${name}.js`] = await classicScript(`www/src/${folder}/${script}.ts`, {
      // Only a recipe needs the figures, so a page may load ionah-class.js without them.
      borrowsExtras: borrowsExtras && name !== "ionah-class",
    });
    files[`${name}.mjs`] =
      needs.map((need) => `import "./${need}.mjs";\n`).join("") +
      (await moduleScript(`www/src/${folder}/index.ts`, { borrowsExtras }));
    files[`${name}.d.ts`] = types
      .map((file) => readFileSync(`www/src/api/${file}.d.ts`, "utf8"))
      .join("\n");
  }
  if (!process.env.QUICK) checkSize(files["ionah.js"]);
  return files;
}
