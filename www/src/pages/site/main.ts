// The entry of dist/site.js: what the lesson does beyond its towers and figures.

import { reopenAnswers } from "./answers";
import { openDoor } from "./door";
import { openNotebook } from "./notebook";

openDoor();
reopenAnswers();
void openNotebook();
