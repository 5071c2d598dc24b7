// How sources become one file of JavaScript or CSS.

import { readFile } from "node:fs/promises";
import { basename, resolve } from "node:path";
import { minify } from "@swc/core";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { noticeFor } from "./notices";
import { pack } from "./pack";

const TARGETS = ["es2022", "safari16.4"];

const packs = new Map<string, Promise<Uint8Array>>();

function packed(path: string): Promise<Uint8Array> {
  const result = packs.get(path) ?? readFile(path).then(pack);
  packs.set(path, result);
  return result;
}

export interface Packing {
  /** Leaves the extras' wasm out: a script that comes first on the page has it. */
  borrowsExtras?: boolean;
  /** One wasm serves the tower and the extras. */
  whole?: boolean;
  /** Leaves out the other built-in languages, so that a page can add those that it needs. */
  englishOnly?: boolean;
}

const assets = ({ borrowsExtras, whole }: Packing): Plugin => ({
  name: "assets",
  setup({ onLoad, onResolve }) {
    if (whole) {
      onResolve({ filter: /\/wasm\/(tower|extras)\// }, ({ path }) => ({
        path: resolve("www/wasm/whole", basename(path, "?packed")),
      }));
      onLoad({ filter: /core.tower\.ts$/ }, () => ({ contents: 'export * from "./whole"' }));
    }
    if (borrowsExtras)
      onLoad({ filter: /core.extras-module\.ts$/ }, () => ({
        contents: "export default undefined",
      }));
    onLoad({ filter: /\.wasm$/ }, async ({ path }) => ({
      contents: await packed(path),
      loader: "binary",
    }));
    // It reads and writes files under Node, which a user's bundler would refuse.
    onLoad({ filter: /mediabunny.*[\\/]node\.js$/ }, () => ({
      contents: "export const fs = undefined",
    }));
    onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: await styles(path),
      loader: "text",
    }));
  },
});

/** The text, and the paths of the sources that have left something in it. */
async function bundle(entry: string, options: BuildOptions): Promise<[string, string[]]> {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    target: TARGETS,
    legalComments: "none",
    ...options,
    metafile: true,
    write: false,
  });
  const inputs = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.entries(inputs));
  return [
    outputFiles.map((file) => file.text).join(""),
    inputs.filter(([, { bytesInOutput }]) => bytesInOutput > 0).map(([path]) => path),
  ];
}

export async function styles(entry: string): Promise<string> {
  const [text] = await bundle(entry, { minify: true });
  return text;
}

/** So that code runs whatever charset a host declares. esbuild leaves regular expressions as they are. */
export function ascii(code: string): string {
  const escaped = (unit: string): string => {
    const digits = unit.charCodeAt(0).toString(16);
    return digits.length === 2 ? `\\x${digits}` : `\\u${digits.padStart(4, "0")}`;
  };
  return code.replace(/[\x80-\uffff]/g, escaped);
}

/** Fit to stand in a page. */
async function script(entry: string, packing: Packing, options: BuildOptions): Promise<string> {
  const [code, sources] = await bundle(entry, {
    ...options,
    plugins: [assets(packing)],
    // What swc writes is smaller if esbuild has had a first go.
    minify: true,
    define: {
      ...options.define,
      // wasm-bindgen's loader names a .wasm beside itself, which a user's bundler would go looking for.
      "import.meta.url": "undefined",
      "import.meta.englishOnly": String(Boolean(packing.englishOnly)),
    },
    // Sites minify scripts again, and some minifiers take the spaces out of nested templates.
    supported: { "template-literal": false },
  });
  const module = options.format === "esm";
  const short = await minify(code, { ecma: 2022, module, compress: { passes: 3 }, mangle: true });
  // After "<!--", an HTML parser reads a later "<script" and "</script>" differently.
  return ascii(noticeFor(sources) + short.code).replaceAll("<!--", "\\x3c!--");
}

export function classicScript(entry: string, packing: Packing = {}): Promise<string> {
  return script(entry, packing, { format: "iife" });
}

/**
 * Lit's Node build also runs in browsers, and imports without a DOM. On a server the module gets a
 * global object of its own, and so leaves nothing behind.
 */
export function moduleScript(entry: string, packing: Packing = {}): Promise<string> {
  return script(entry, packing, {
    format: "esm",
    platform: "neutral",
    conditions: ["node"],
    mainFields: ["module", "main"],
    banner: {
      js: 'const ionahGlobal=typeof document=="undefined"?Object.create(globalThis):globalThis;',
    },
    define: { globalThis: "ionahGlobal" },
  });
}

/** Runs a module of www/src in the build, with its wasm. */
export async function loaded<Module>(entry: string): Promise<Module> {
  return import(`data:text/javascript;base64,${btoa(await moduleScript(entry))}`);
}
