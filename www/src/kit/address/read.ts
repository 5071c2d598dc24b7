// The one reader of options in an address, as people type them and as mail and platforms pass them on.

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

/** An "&" that was escaped for HTML or JSON, any number of times. */
const AMPERSAND = /(?:&|\\u0026)(?:(?:amp|(?:#|%23)(?:0*38|x0*26))(?:;|%3B))*/gi;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
/** What a sentence puts round a word. A leading full stop may be a decimal point. */
const OPENING = /^[\s\p{Ps}\p{Pi}\p{Pf}"'`<*_]+/u;
const CLOSING = /[\s\p{Pe}\p{Pi}\p{Pf}"'`>*_.,;:!?…。、，،]/u;
/** Each level of escaping costs one round. */
const MAX_ROUNDS = 4;

/** Takes a whole address, or only what stands from its "?" or "#" on. */
export function readAddress(address: string, vocabulary: Vocabulary): Reading {
  // First, because the "#" of "&#038;" starts no fragment.
  const mended = address.replace(AMPERSAND, "&");
  const [, query = "", fragment = ""] = /^[^?#]*(?:\?([^#]*))?(?:#(.*))?$/s.exec(mended) ?? [];
  const nearMisses: NearMiss[] = [];
  const read = (part: string, aliases: Options): Options => {
    const options: Options = {};
    const known = { ...vocabulary, aliases: { ...aliases, ...vocabulary.aliases } };
    for (const [given, value] of pairsIn(escapedOnce(part), known, MAX_ROUNDS)) {
      const name = nameOf(given, known);
      if (name) options[name] = known.prose?.includes(name) ? value : bare(value);
      const meant = name ? undefined : nearestName(plain(given), known.names, known.aliases);
      if (meant) nearMisses.push({ given: given.trim(), meant });
    }
    return options;
  };
  return {
    query: read(query, ALIASES),
    // In a query, "title" is the host's.
    fragment: read(fragment, { ...ALIASES, title: "heading" }),
    nearMisses,
  };
}

function pairsIn(part: string, known: Vocabulary, rounds: number): [string, string][] {
  const again = (text: string): [string, string][] =>
    pairsIn(text.replace(AMPERSAND, "&"), known, rounds - 1);
  return part.split("&").flatMap((piece): [string, string][] => {
    const equals = piece.indexOf("=");
    const name = decoded(equals < 0 ? piece : piece.slice(0, equals));
    const value = equals < 0 ? "" : decoded(piece.slice(equals + 1));
    if (rounds === 0) return [[name, value]];
    if (equals < 0) {
      // Pairs that were escaped as a whole, typed in full width, or written "disks:3".
      const whole = decoded(piece.replaceAll("+", "%2B")).replace(/＝/g, "=").replace(/＆/g, "&");
      if (/[=&]|%(25)*(3D|26)/i.test(whole)) return again(whole);
      const [, before = "", after = ""] = /^\s*([a-z-]+)(?::|\s|(?=\d))(.*)$/is.exec(name) ?? [];
      return [!nameOf(name, known) && nameOf(before, known) ? [before, after] : [name, value]];
    }
    const ours = nameOf(name, known);
    // A host's value may hold another address, whose options are not ours.
    if (!ours || known.prose?.includes(ours)) return [[name, value]];
    // No other value holds a "&", "#", "?" or "=": the next pair has run into this one.
    const cut = value.search(/[&＆#]|\?.|[;,\s](?=[a-z-]+=)/i);
    if (cut < 0) return /%[\da-f]{2}/i.test(value) ? again(`${ours}=${value}`) : [[name, value]];
    const rest = value.slice(cut).replace(AMPERSAND, "&").slice(1);
    return [[name, value.slice(0, cut)], ...again(rest)];
  });
}

function nameOf(given: string, { names, aliases = {} }: Vocabulary): string | undefined {
  const name = plain(given);
  return names.find((known) => plain(known) === name || known === aliases[name]);
}

/** Letters and digits only, so spaces, invisible marks, hyphens and punctuation do not matter. */
function plain(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** A value without the sentence round it. */
export function bare(value: string): string {
  const text = value.replace(INVISIBLE, "").replace(OPENING, "");
  let end = text.length;
  while (end > 0 && CLOSING.test(text.charAt(end - 1))) end--;
  // Nothing but punctuation is a mistake to report, not a blank.
  return text.slice(0, end) || (/^[\s"'“”„.,;]*$/.test(text) ? "" : text);
}

/** Unlike `decodeURIComponent`, it lets a stray "%" stand. */
function decoded(text: string): string {
  return new URLSearchParams(`v=${text}`).get("v") ?? "";
}

/** Where every escape has been escaped again, as `encodeURI` does to a finished link. */
function escapedOnce(part: string): string {
  const twice = /%25(2[0-46-9A-F]|3[A-F]|0A|[C-F][\dA-F]%25[89AB])/.test(part);
  return twice && !/%(?!25[\dA-F]{2})/.test(part) ? part.replaceAll("%25", "%") : part;
}
