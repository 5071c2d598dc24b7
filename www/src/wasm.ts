// A wasm module travels gzipped inside its script, so nothing is fetched.

type Start = (options: { module_or_path: ArrayBuffer }) => Promise<unknown>;

export async function startWasm(start: Start, gzipped: Uint8Array<ArrayBuffer>): Promise<void> {
  try {
    const stream = new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip"));
    await start({ module_or_path: await new Response(stream).arrayBuffer() });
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
