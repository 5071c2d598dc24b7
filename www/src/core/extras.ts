// The second wasm: what the figures, lab, export and class ask of the core, and a tower never does.
// It shares no object with the tower's, so puzzles and positions cross as text.

import { initSync } from "../../wasm/extras/ionah.js";
import own from "./extras-module";
import { type Compiled, LENT, refusal } from "./wasm";

export * from "../../wasm/extras/ionah.js";

function start(module: Compiled | undefined): Error | undefined {
  if (!module) return new Error("Load ionah-figures.js before this script.");
  if (module instanceof Error) return module;
  try {
    initSync({ module });
    return undefined;
  } catch (cause) {
    return refusal(cause);
  }
}

/** Why the wasm does not run, if it does not. A script that needs another is built without its own. */
export const failure = start(own ?? Reflect.get(globalThis, LENT));

export const ready: Promise<void> = failure ? Promise.reject(failure) : Promise.resolve();
// Whoever awaits it shows the failure.
ready.catch(() => {});
