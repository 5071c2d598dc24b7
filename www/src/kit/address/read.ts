// The one reader of options in an address. It reads the forms that docs/embedding.md lists.

import { nearestName } from "./near";

/** What a page understands. */
export interface Vocabulary {
  names: readonly string[];
  /** Names whose values are someone's own words, which are never tidied. */
  prose?: readonly string[];
  /** Other names that mean one of `names`. */
  aliases?: Readonly<Record<string, string>>;
}

export type Options = Record<string, string>;

export interface NearMiss {
  given: string;
  meant: string;
}

export interface Reading {
  query: Options;
  fragment: Options;
  /** Names that were left unread, but look like a slip for one of ours. */
  nearMisses: NearMiss[];
}

const ALIASES: Readonly<Record<string, string>> = {
  disk: "disks",
  disc: "disks",
  discs: "disks",
  peg: "posts",
  pegs: "posts",
  language: "lang",
};

/** An "&" that was escaped for HTML, any number of times. */
export const AMPERSAND = /&(?:amp;|#0*38;)*/gi;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
/** What a sentence puts round a word. A leading full stop may be a decimal point. */
const OPENING = /^[\s\p{Ps}\p{Pi}\p{Pf}"'`<*_]+/u;
const CLOSING = /[\s\p{Pe}\p{Pi}\p{Pf}"'`>*_.,;:!?…。、，،]/u;
/** Looking for a slip is slow, so only this many unknown names of each part are looked at. */
const MOST_SLIPS = 20;

/** Takes a whole address, or only what stands from its "?" or "#" on. */
export function readAddress(address: string, vocabulary: Vocabulary): Reading {
  // First, because the "#" of "&#038;" starts no fragment.
  const mended = address.replace(AMPERSAND, "&");
  const [, query = "", fragment = ""] = /^[^?#]*(?:\?([^#]*))?(?:#(.*))?$/s.exec(mended) ?? [];
  const nearMisses: NearMiss[] = [];
  const read = (part: string, meanings: Meanings): Options => {
    const options: Options = {};
    let unknown = 0;
    for (const [given, value] of pairsIn(part)) {
      const name = meanings.get(plain(given));
      if (name) options[name] = vocabulary.prose?.includes(name) ? value : bare(value);
      const meant = !name && unknown++ < MOST_SLIPS && nearestName(plain(given), meanings);
      if (meant) nearMisses.push({ given: given.trim(), meant });
    }
    return options;
  };
  return {
    query: read(query, meaningsOf(vocabulary)),
    // In a query, "title" is the host's.
    fragment: read(fragment, meaningsOf(vocabulary, { title: "heading" })),
    nearMisses,
  };
}

/** Gives a function that says which options a piece of a query names. */
export function namesIn(vocabulary: Vocabulary): (piece: string) => string[] {
  const meanings = meaningsOf(vocabulary);
  return (piece) => pairsIn(piece).flatMap(([given]) => meanings.get(plain(given)) ?? []);
}

function pairsIn(part: string): [string, string][] {
  // Pairs that were escaped as a whole arrive as one name.
  return [...new URLSearchParams(part)].flatMap(([name, value]): [string, string][] =>
    name.includes("=") && !value
      ? [...new URLSearchParams(name.replace(AMPERSAND, "&"))]
      : [[name, value]],
  );
}

/** Each plain spelling, and the option that it names. */
type Meanings = ReadonlyMap<string, string>;

function meaningsOf({ names, aliases }: Vocabulary, more: Options = {}): Meanings {
  const others = Object.entries({ ...ALIASES, ...more, ...aliases });
  return new Map([
    ...others.filter(([, name]) => names.includes(name)),
    ...names.map((name) => [plain(name), name] as const),
  ]);
}

/** Letters and digits only, so spaces, invisible marks, hyphens and punctuation do not matter. */
function plain(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

/** A value without the sentence round it. */
export function bare(value: string): string {
  const text = value.replace(INVISIBLE, "").replace(OPENING, "");
  let end = text.length;
  while (end > 0 && CLOSING.test(text.charAt(end - 1))) end--;
  // Nothing but punctuation is a mistake to report, not a blank.
  return text.slice(0, end) || (/^[\s"'“”„.,;]*$/.test(text) ? "" : text);
}
