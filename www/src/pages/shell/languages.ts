import de from "../../../languages/de/builder-shell.json";
import en from "../../../languages/en/builder-shell.json";
import type { Entry } from "../../kit/controls/fields";
import { catalogues, type Word as TowerWord } from "../../kit/words";
import { knownLanguages } from "../../kit/words/registry";
import { type Catalogues, languageName, Speaker } from "../../kit/words/speaker";
import { withTowerWords } from "../../kit/words/with-tower";

export type ShellWord = keyof typeof en | TowerWord;
/** Any builder page's speaker. */
export type ShellSpeaker = Pick<Speaker<ShellWord>, "lang" | "say" | "parts">;

export const PAGE_LANGUAGES = ["en", "de"] as const;

/** A builder page's own words, over the shell's and the tower's. */
export function withShellWords<Own extends string>(
  own: Readonly<Record<(typeof PAGE_LANGUAGES)[number], Catalogues<Own>[string]>>,
): Catalogues<Own | ShellWord> {
  return withTowerWords<Own | keyof typeof en>({
    en: { ...en, ...own.en },
    de: { ...de, ...own.de },
  });
}

/** The builder's own language for a wish, which may be any tag. Half a page in Polish would help nobody. */
export function pageLanguage(wanted: string | undefined): string {
  return /^de(?![a-z])/i.test(wanted || navigator.language) ? "de" : "en";
}

/** The visitors' language for the same wish. */
export function visitorLanguage(wanted: string | undefined): string {
  return new Speaker(wanted || navigator.language, catalogues).lang;
}

/** Every language that a visitor can be offered. */
export function visitorLanguages(): string[] {
  return knownLanguages(catalogues);
}

export function languageEntries(tags: readonly string[]): Entry[] {
  return tags.map((tag) => [tag, languageName(tag)]);
}
