// How sources become one file of JavaScript or CSS.

import { readFile } from "node:fs/promises";
import zopfli from "@gfx/zopfli";
import { type BuildOptions, build, type Plugin } from "esbuild";

const TARGETS = ["es2022", "safari16.4"];

const assets: Plugin = {
  name: "assets",
  setup({ onLoad }) {
    // Base64 of raw wasm compresses badly, so it is gzipped first; zopfli saves 5% on zlib.
    onLoad({ filter: /\.wasm$/ }, async ({ path }) => ({
      contents: await zopfli.gzipAsync(await readFile(path), { numiterations: 5 }),
      loader: "binary",
    }));
    onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: await styles(path),
      loader: "text",
    }));
  },
};

async function bundle(entry: string, options: BuildOptions): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    target: TARGETS,
    ...options,
    write: false,
  });
  return outputFiles.map((file) => file.text).join("");
}

export function styles(entry: string): Promise<string> {
  return bundle(entry, {});
}

// wasm-bindgen's loader names a .wasm beside itself, which a user's bundler would go looking for.
const shared: BuildOptions = { plugins: [assets], define: { "import.meta.url": "undefined" } };

/** ASCII only, so that it runs whatever charset a host declares. */
export async function classicScript(entry: string): Promise<string> {
  const script = await bundle(entry, { ...shared, format: "iife" });
  // esbuild escapes all but tagged templates.
  return script.replace(
    /[\x80-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Lit's Node build also runs in browsers, and imports without a DOM. */
export function moduleScript(entry: string): Promise<string> {
  return bundle(entry, { ...shared, format: "esm", platform: "neutral", conditions: ["node"] });
}
