// The entry of dist/ionah-export.mjs.

import type * as api from "../api/export";
import { film } from "./film";
import { picture } from "./picture";

({ film, picture }) satisfies typeof api;

export { film, picture };
