// The entry of dist/ionah-station.js and dist/ionah-station.mjs.

import { define } from "../../kit/element/define";
import { Station } from "./element";

define("ionah-station", Station);
