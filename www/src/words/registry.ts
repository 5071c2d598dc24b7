import type { Phrase } from "../api";

type Words = Readonly<Record<string, Phrase>>;

/** The languages that the page has added, by lower-case tag. Fires `change`. */
type Registry = EventTarget & { added: Map<string, Words> };

// On the global object, because the figures are another script and may be another copy.
const KEY = Symbol.for("ionah.languages");
const holder = globalThis as { [KEY]?: Registry };
holder[KEY] ??= Object.assign(new EventTarget(), { added: new Map<string, Words>() });

export const languages: Registry = holder[KEY];

export function registerLanguage(tag: string, words: Words): void {
  const key = new Intl.Locale(tag).toString().toLowerCase();
  for (const [name, phrase] of Object.entries(words)) {
    const forms =
      typeof phrase === "string" ? [phrase] : [phrase?.other, ...Object.values(phrase ?? {})];
    if (forms.some((form) => typeof form !== "string")) {
      throw new TypeError(`The word "${name}" must be text, or plural forms that include "other".`);
    }
  }
  languages.added.set(key, { ...languages.added.get(key), ...structuredClone(words) });
  languages.dispatchEvent(new Event("change"));
}
