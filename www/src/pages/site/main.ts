// The entry of dist/site.js: what the lesson does beyond its towers and figures.

import { openDoor } from "./door";
import { openNotebook } from "./notebook";

openDoor();
void openNotebook();
