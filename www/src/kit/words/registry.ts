import type { Phrase } from "../../api/tower";

type Words = Readonly<Record<string, Phrase>>;

/** The languages that the page has added, by lower-case tag. Each `change` brings a new map. */
type Registry = EventTarget & { added: ReadonlyMap<string, Words> };

// On the global object, because the figures are another script and may be another copy.
const KEY = Symbol.for("ionah.languages");
const holder = globalThis as { [KEY]?: Registry };
holder[KEY] ??= Object.assign(new EventTarget(), { added: new Map<string, Words>() });

export const languages: Registry = holder[KEY];

/** The tags of a script's built-in languages, then of those that the page has added. */
export function knownLanguages(catalogues: object): string[] {
  return [...new Set([...Object.keys(catalogues), ...languages.added.keys()])];
}

export function registerLanguage(tag: string, words: Words): void {
  const key = new Intl.Locale(tag.replaceAll("_", "-")).toString().toLowerCase();
  for (const [name, phrase] of Object.entries(words)) {
    const forms =
      typeof phrase === "string" ? [phrase] : [phrase?.other, ...Object.values(phrase ?? {})];
    if (forms.some((form) => typeof form !== "string")) {
      throw new TypeError(`The word "${name}" must be text, or plural forms that include "other".`);
    }
  }
  const merged = { ...languages.added.get(key), ...structuredClone(words) };
  languages.added = new Map(languages.added).set(key, merged);
  languages.dispatchEvent(new Event("change"));
}
