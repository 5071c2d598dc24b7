// The entry of dist/ionah-lab.js and dist/ionah-lab.mjs. It must not import the tower's wasm.

import { define } from "../../kit/element/define";
import { Lab } from "./element";

define("ionah-lab", Lab);
