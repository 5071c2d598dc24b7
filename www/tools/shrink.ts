// Makes the module that wasm-pack left in a folder as small as it will go under gzip.

import { readFile, writeFile } from "node:fs/promises";
import binaryen from "binaryen";

/** Rust's functions that word a panic. Nothing prints their message, so a trap says as much. */
const PANICS = [
  /^(core|std|alloc)\b.*::(panicking::|panic_|\w+_fail(ed)?\b|capacity_overflow|handle_\w*error)/,
  /::fmt::Debug\W\w*::fmt/,
];
/** js-sys links these in for closures and futures, but the core never calls back. */
const CALLBACKS = [/^wasm_bindgen::convert::closures::/, /^js_sys::futures::/];

function functionsOf(module: binaryen.Module): binaryen.FunctionInfo[] {
  return Array.from({ length: module.getNumFunctions() }, (_, index) =>
    binaryen.getFunctionInfo(module.getFunctionByIndex(index)),
  );
}

function trapInUnneeded(module: binaryen.Module): void {
  for (const { name, params, results } of functionsOf(module)) {
    if (![...PANICS, ...CALLBACKS].some((pattern) => pattern.test(name))) continue;
    module.removeFunction(name);
    module.addFunction(name, params, results, [], module.unreachable());
  }
}

/** Only a panic reads where it stands in the source: a file name's address and length, a line, a column. */
function blankLocations(wasm: Buffer<ArrayBuffer>): void {
  const stubs = new Proxy({}, { get: () => new Proxy({}, { get: () => () => {} }) });
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(wasm), stubs);
  const memory = Buffer.from((exports.memory as WebAssembly.Memory).buffer);
  for (let at = 0; at + 16 <= memory.length; at += 4) {
    const from = memory.readUint32LE(at);
    const file = memory.subarray(from, from + memory.readUint32LE(at + 4) + 1);
    if (!/^[!-~]+\.rs\0$/.test(file.toString("latin1"))) continue;
    for (const bytes of [file, memory.subarray(at, at + 16)]) {
      const found = wasm.indexOf(bytes);
      if (found >= 0) wasm.fill(0, found, found + bytes.length);
    }
  }
}

/** Each import's name ends in a hash, which stands in the script too and does not compress. */
function renameImports(module: binaryen.Module, script: string): string {
  const imports = functionsOf(module).filter(({ base }) => base);
  return imports.reduce((text, { name, module: from, base, params, results }, index) => {
    const short = `$${index.toString(36)}`;
    module.removeFunction(name);
    module.addFunctionImport(name, from ?? "", short, params, results);
    return text.replace(`${base}:`, () => `${short}:`);
  }, script);
}

function renameExports(module: binaryen.Module, script: string): string {
  const exports = Array.from({ length: module.getNumExports() }, (_, index) =>
    binaryen.getExportInfo(module.getExportByIndex(index)),
  ).filter(({ kind }) => kind === binaryen.ExternalFunction);
  return exports.reduce((text, { name, value }, index) => {
    const short = `$${index.toString(36)}`;
    module.removeExport(name);
    module.addFunctionExport(value, short);
    return text.replace(new RegExp(`\\bwasm\\.${name}\\b`, "g"), () => `wasm.${short}`);
  }, script);
}

const [wasmPath, scriptPath] = [`${process.argv[2]}/ionah_bg.wasm`, `${process.argv[2]}/ionah.js`];
const wasm = await readFile(wasmPath);
blankLocations(wasm);
const module = binaryen.readBinary(wasm);
trapInUnneeded(module);
const script = renameExports(module, renameImports(module, await readFile(scriptPath, "utf8")));

binaryen.setOptimizeLevel(2);
binaryen.setShrinkLevel(2);
// The stack lies below the data, and never comes near address 0.
binaryen.setLowMemoryUnused(true);
binaryen.setZeroFilledMemory(true);
// Less inlining, and like functions side by side, make the file larger and its gzip smaller.
binaryen.setOneCallerInlineMaxSize(15);
// Branches that are laid out afresh come out shorter.
module.runPasses(["flatten", "rereloop"]);
module.optimize();
module.optimize();
module.runPasses(["reorder-functions-by-name", "strip-producers", "strip-target-features"]);
if (!module.validate()) throw new Error(`${wasmPath} is no longer valid.`);

await writeFile(wasmPath, module.emitBinary());
await writeFile(scriptPath, script);
