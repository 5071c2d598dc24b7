import type { Word as TowerWord } from "../../words";
import { de as towerDe } from "../../words/de";
import { en as towerEn } from "../../words/en";
import type { Catalogues } from "../../words/speaker";
import { de } from "./de";
import { en, type OwnWord } from "./en";

/** The builder calls things what the tower calls them. */
export type Word = TowerWord | OwnWord;

export const catalogues: Catalogues<Word> = {
  en: { ...towerEn, ...en },
  de: { ...towerDe, ...de },
};
