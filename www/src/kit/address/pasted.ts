import { namesIn, type Options, readAddress, type Vocabulary } from "./read";

/** Mail programs wrap at 60 to 80 characters, so a shorter line ends where it was meant to. */
const WRAPPED_LINE = 50;
/** "Thanks!" or a name under a link is not its last piece. */
const GREETING = /^\p{Lu}\p{Ll}+[,.!]?$/u;

/** The options of the first link or code in a pasted text, which mail may have wrapped and quoted. */
export function readPasted(pasted: string, vocabulary: Vocabulary): Options {
  const lines = pasted.split(/\r\n?|\n/).map((line) => line.replace(/^[>\s]+/, "").trimEnd());
  const goesOn = (line: string, next = " "): boolean =>
    line.length >= WRAPPED_LINE && /^\S+$/.test(next) && !GREETING.test(next);
  const text = lines.map((line, at) => (goesOn(line, lines[at + 1]) ? line : `${line} `)).join("");
  const named = namesIn(vocabulary);
  const link = text
    .split(/\s+/)
    .find((word) => /=|%3D/i.test(word) && named(word.replace(/[?#]/g, "&")).length > 0);
  if (!link) return {};
  const { query, fragment } = readAddress(/[?#]/.test(link) ? link : `#${link}`, vocabulary);
  return { ...query, ...fragment };
}
