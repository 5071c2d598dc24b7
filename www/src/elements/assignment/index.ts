// The entry of dist/ionah-class.js and dist/ionah-class.mjs.

import { define } from "../../kit/element/define";
import { AssignmentElement } from "./element";

define("ionah-assignment", AssignmentElement);
