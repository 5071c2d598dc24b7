// The shapes that every part of dist/ takes.

import { readFile } from "node:fs/promises";
import { classicScript, moduleScript } from "./bundle";
import { noScriptsNote } from "./no-scripts";

/** Contents by path in dist/. */
export type Files = Record<string, string | Uint8Array>;

export const read = (path: string): Promise<string> => readFile(path, "utf8");

/** `ionah-<name>.js`, `.mjs` and `.d.ts`, from `index.ts` and `api.d.ts` in `www/src/<name>`. */
export async function extraScript(name: string, needs: readonly string[] = []): Promise<Files> {
  const entry = `www/src/elements/${name === "class" ? "assignment" : name}/index.ts`;
  const imports = ["ionah", ...needs.map((need) => `ionah-${need}`)];
  const packing = { borrowsExtras: needs.includes("figures") };
  return {
    [`ionah-${name}.js`]: await classicScript(entry, packing),
    [`ionah-${name}.mjs`]:
      imports.map((file) => `import "./${file}.mjs";\n`).join("") +
      (await moduleScript(entry, packing)),
    [`ionah-${name}.d.ts`]: await read(`www/src/api/${name}.d.ts`),
  };
}

/**
 * Makes a page self-contained: the text of each of `files` goes where the page has a tag for it,
 * and the body opens with what to do if scripts do not run.
 */
export function inlined(page: string, files: Files): string {
  return page
    .replace(/<body[^>]*>/, (body) => body + noScriptsNote())
    .replace(/<link rel="stylesheet" href="([^"]+)">/g, (tag, file: string) =>
      files[file] ? `<style>${files[file]}</style>` : tag,
    )
    .replace(/<script src="([^"]+)"><\/script>/g, (tag, file: string) =>
      files[file] ? `<script data-file="${file}">${files[file]}</script>` : tag,
    );
}
