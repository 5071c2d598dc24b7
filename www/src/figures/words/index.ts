import { type Word as TowerWord, catalogues as towerWords } from "../../words";
import type { Catalogues, Speaker } from "../../words/speaker";
import { cs } from "./cs";
import { de } from "./de";
import { type Catalogue, en } from "./en";
import { es } from "./es";
import { fr } from "./fr";

type Word = keyof Catalogue | TowerWord;
export type FigureSpeaker = Speaker<Word>;

/** With the tower's words, so that a button has the same name on both. */
export const catalogues = Object.fromEntries(
  Object.entries({ en, de, cs, fr, es }).map(([tag, own]) => [tag, { ...towerWords[tag], ...own }]),
) as Catalogues<Word>;
