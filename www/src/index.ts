// The entry of dist/ionah.mjs.

import type * as api from "./api";
import { define } from "./common/define";
import { ready } from "./core";
import { Puzzle } from "./puzzle";
import { Tower } from "./tower/element";
import { registerLanguage } from "./words/registry";

define("ionah-tower", Tower);

({ ready, Puzzle, registerLanguage }) satisfies typeof api;

export { Puzzle, ready, registerLanguage };
