// The one import of the wasm. It travels gzipped inside the script, so nothing is fetched.

import start, { Exhibit } from "../wasm/ionah.js";
import gzipped from "../wasm/ionah_bg.wasm?gzip";

export * from "../wasm/ionah.js";

let running = false;

async function load(): Promise<void> {
  try {
    const stream = new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip"));
    await start({ module_or_path: await new Response(stream).arrayBuffer() });
    running = true;
  } catch (cause) {
    const advice =
      "Ionah needs WebAssembly. If this page has a content security policy, " +
      "add 'wasm-unsafe-eval' to its script-src; otherwise use a current browser.";
    throw new Error(advice, { cause });
  }
}

export const ready: Promise<void> = load();
// Each element shows the failure, so a page that never awaits `ready` needs no second report.
ready.catch(() => {});

/** An exhibit that shows the game or movie that its options ask for. */
export function openExhibit(options: Readonly<Record<string, string | undefined>>): Exhibit {
  const exhibit = new Exhibit(options);
  try {
    exhibit.show(options);
  } catch (error) {
    exhibit.free();
    throw error;
  }
  return exhibit;
}

export function isRunning(): boolean {
  return running;
}
