// The entry of dist/ionah.js. Included twice, the first copy stays in charge.

// First, because gzip would not see past it from the code before to the code after.
import "../../../wasm/tower/ionah_bg.wasm?packed";
import { Puzzle, ready, registerLanguage } from "./index";

// An element with the id "Ionah" also shows up on `window`, but not as its own property.
if (!Object.hasOwn(globalThis, "Ionah")) {
  Object.assign(globalThis, { Ionah: { Puzzle, ready, registerLanguage } });
}
