import type { Phrase } from "../../api/tower";
import { knownLanguages, languages } from "./registry";

/** The built-in languages of one script, each with all of the keys. */
export type Catalogues<Key extends string> = Readonly<
  Record<string, Readonly<Record<Key, Phrase>>>
>;

/** Fills the {placeholders}. Numbers are grouped for the locale, and `count` picks the plural. */
export type Values = Readonly<Record<string, string | number | bigint>>;

/** Countries' codes that people take for their language's. */
const MISTAKEN = new Map(Object.entries({ cz: "cs", ua: "uk", jp: "ja", cn: "zh" }));

/**
 * Pages also write "en_GB", a platform's "es_mx_wp" and a language's name. As much counts as makes
 * a tag, and what makes none is English.
 */
function localeOf(tag: string, known: readonly string[]): string {
  const text = tag.trim().toLowerCase();
  const isNamed = (code: string): boolean =>
    [languageName(code), languageName(code, "en")].some((name) => name.toLowerCase() === text);
  const named = /^\p{L}{4,}$/u.test(text) && known.find(isNamed);
  const [first = "", ...rest] = named ? [named] : (text.match(/[a-z\d]+/g) ?? []);
  for (
    const parts = [MISTAKEN.get(first) ?? first, ...rest.slice(0, 4)];
    parts.length > 0;
    parts.pop()
  ) {
    try {
      return new Intl.Locale(parts.join("-")).baseName;
    } catch {
      // The part before may be a tag.
    }
  }
  return "en";
}

/** Plural rules take floats, but no language looks past the last six digits of a long count. */
function forPlural(count: string | number | bigint | undefined): number {
  return Number(
    typeof count === "bigint" && count > 2e6 ? (count % 1_000_000n) + 1_000_000n : count,
  );
}

/** Says things in one language, falling back from "de-AT" to "de" to English. */
export class Speaker<Key extends string> {
  /** The language that is really spoken. */
  readonly lang: string;
  readonly #sources: { words: Readonly<Record<string, Phrase>>; plurals: Intl.PluralRules }[] = [];
  readonly #locale: string;
  /** The built-in languages all write small numbers as JavaScript does. */
  readonly #builtIn: boolean;
  #numbers: Intl.NumberFormat | undefined;

  readonly #tag: string;
  readonly #added = languages.added;

  constructor(tag: string, catalogues: Catalogues<Key>) {
    this.#tag = tag;
    const locale = localeOf(tag, knownLanguages(catalogues));
    const parts = locale.toLowerCase().split("-");
    const tags = [...parts.map((_, cut) => parts.slice(0, parts.length - cut).join("-")), "en"];
    const spoken = tags.filter(
      (known) => languages.added.has(known) || Object.hasOwn(catalogues, known),
    );
    for (const known of spoken) {
      const words = { ...catalogues[known], ...languages.added.get(known) };
      this.#sources.push({ words, plurals: new Intl.PluralRules(known) });
    }
    this.lang = spoken[0] ?? "en";
    this.#locale = locale;
    this.#builtIn = Object.hasOwn(catalogues, parts[0] ?? "");
  }

  /** For the `dir` attribute. */
  get dir(): "ltr" | "rtl" {
    return /^(ar|he|fa|ur|yi)\b/.test(this.lang) ? "rtl" : "ltr";
  }

  /** What stands between two sentences. A Chinese or Japanese full stop has its own space. */
  get gap(): string {
    return /^(ja|zh)\b/.test(this.lang) ? "" : " ";
  }

  /** Whether it is still the speaker for this tag. */
  suits(tag: string): boolean {
    return tag === this.#tag && this.#added === languages.added;
  }

  number(value: number | bigint): string {
    // A page's first number format takes 20 ms to make.
    if (this.#builtIn && /^\d{1,3}$/.test(String(value))) return String(value);
    this.#numbers ??= new Intl.NumberFormat([this.#locale, "en"]);
    return this.#numbers.format(value);
  }

  list(items: readonly string[], type: Intl.ListFormatType): string {
    return new Intl.ListFormat(this.lang, { type }).format(items);
  }

  say(key: Key, values: Values = {}): string {
    return this.parts(key, values, (_, text) => text).join("");
  }

  /** The phrase in pieces, with each value passed through `mark`, for emphasis. */
  parts<Marked>(
    key: Key,
    values: Values,
    mark: (name: string, text: string) => Marked,
  ): (string | Marked)[] {
    return this.#form(key, values)
      .split(/\{(\w+)\}/)
      .map((piece, index) => {
        if (index % 2 === 0) return piece;
        const value = values[piece] ?? `{${piece}}`;
        return mark(
          piece,
          typeof value === "number" || typeof value === "bigint" ? this.number(value) : value,
        );
      });
  }

  #form(key: Key, { count }: Values): string {
    for (const { words, plurals } of this.#sources) {
      const phrase = words[key];
      if (typeof phrase === "string") return phrase;
      if (phrase) return phrase[plurals.select(forPlural(count))] ?? phrase.other;
    }
    return key;
  }
}

/** What a language calls itself. */
export function languageName(tag: string, spoken = tag): string {
  return new Intl.DisplayNames(spoken, { type: "language" }).of(tag) ?? tag;
}
