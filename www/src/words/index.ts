import { cs } from "./cs";
import { de } from "./de";
import { en, type Word } from "./en";
import { es } from "./es";
import { fr } from "./fr";
import type { Catalogues, Speaker } from "./speaker";

export type { Word };
export type TowerSpeaker = Speaker<Word>;

export const catalogues: Catalogues<Word> = { en, de, cs, fr, es };
