// A wasm module travels packed inside its script, so nothing is fetched.

import { unpack } from "./wasm-streams";

type Bytes = Uint8Array<ArrayBuffer>;

/** A module, or why there is none. */
export type Compiled = WebAssembly.Module | Error;

/** Where on the global object one script leaves the second wasm for the others. */
export const LENT = /* @__PURE__ */ Symbol.for("ionah.extras");

export async function startWasm(packed: Bytes, start: (module: Bytes) => unknown): Promise<void> {
  try {
    const stream = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
    await start(unpack(await new Response(stream).arrayBuffer()));
  } catch (cause) {
    throw refusal(cause);
  }
}

export function refusal(cause: unknown): Error {
  const advice =
    "Ionah needs WebAssembly. If this page has a content security policy, " +
    "add 'wasm-unsafe-eval' to its script-src; otherwise use a current browser.";
  return new Error(advice, { cause });
}
