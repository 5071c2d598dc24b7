import { namesIn, type Options, readAddress, type Vocabulary } from "./read";

/** Mail programs wrap at 60 to 80 characters, so a shorter line ends where it was meant to. */
const WRAPPED_LINE = 50;
/** A link is written in ASCII. Another link, "Thanks!" or a name under it is not its last piece. */
const PIECE = /^(?!https?:|file:|kind=|.*#|[A-Z][a-z][A-Za-z'-]*[,.!]?$)[!-~]+$/;
/** A game's link ends with its moves, and nothing else can go on from there. */
const MORE_MOVES = /^[A-E+]+(&|[^\w=]*$)/;

function goesOn(begun: string, line: string, next = ""): boolean {
  if (line.length < WRAPPED_LINE || !PIECE.test(next)) return false;
  if (!/[#&]moves=[A-E+]*$/.test(begun) || next.startsWith("&")) return true;
  return MORE_MOVES.test(next) && !/[A-E]{3}/.test(line.slice(-2) + next);
}

/** The options of the first link or code in a pasted text, which mail may have wrapped and quoted. */
export function readPasted(pasted: string, vocabulary: Vocabulary): Options {
  const lines = pasted.split(/\r\n?|\n/).map((line) => line.replace(/^[>\s]+/, "").trimEnd());
  let text = "";
  // Only the last pair matters, and it stays short so that a long paste is read in linear time.
  let lastPair = "";
  for (const [at, line] of lines.entries()) {
    lastPair = (lastPair + line).replace(/^.*(?=[#&])/, "").slice(0, WRAPPED_LINE);
    text += goesOn(lastPair, line, lines[at + 1]) ? line : `${line} `;
  }
  const named = namesIn(vocabulary);
  const link = text
    .split(/\s+/)
    .find((word) => /=|%3D/i.test(word) && named(word.replace(/[?#]/g, "&")).length > 0);
  if (!link) return {};
  const { query, fragment } = readAddress(/[?#]/.test(link) ? link : `#${link}`, vocabulary);
  return { ...query, ...fragment };
}
