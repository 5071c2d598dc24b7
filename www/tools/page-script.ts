// A page's one script: its bundle, then its own words in each language that the bundle lacks.

import type { Source } from "../src/pages/shell/template";
import { styles } from "./bundle";
import { ADDED, registrations, type Words } from "./languages";

export const WORDS = {
  tower: { files: ["tower"] },
  lab: { files: ["tower", "lab"] },
  station: { files: ["tower", "station"], figures: /^(figure|counter)/ },
  assignment: { files: ["tower", "assignment"], figures: /^(figure|recipe)/ },
} satisfies Record<string, Words>;

export const OPENING_STYLE = await styles("www/src/pages/shell/opening-screen.css");

/** The opening screen stays until the words are there. */
export function pageScript(bundle: string, words: Words, languages = ADDED): Source {
  const opened = 'document.getElementById("opening")?.remove();';
  return [`${bundle}\n`, ...registrations(words, languages), opened];
}
