// Compiles the second wasm, and lends it to the page's later scripts.

import { gunzipSync } from "fflate/browser";
import packed from "../../wasm/extras/ionah_bg.wasm?packed";
import { type Compiled, LENT, refusal } from "./wasm";
import { unpack } from "./wasm-streams";

/** Without waiting: what is as tall as its contents has to be drawn before the page is painted. */
function compile(): Compiled {
  try {
    return new WebAssembly.Module(unpack(gunzipSync(packed).buffer));
  } catch (cause) {
    return refusal(cause);
  }
}

const compiled = compile();
if (!(LENT in globalThis)) Reflect.set(globalThis, LENT, compiled);

export default compiled;
