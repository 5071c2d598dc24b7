// The entry of dist/ionah.mjs.

import type * as api from "../../api/tower";
import { Puzzle } from "../../core/puzzle";
import { ready } from "../../core/tower";
import { define } from "../../kit/element/define";
import { registerLanguage } from "../../kit/words/registry";
import { Tower } from "./element";

define("ionah-tower", Tower);

({ ready, Puzzle, registerLanguage }) satisfies typeof api;

export { Puzzle, ready, registerLanguage };
