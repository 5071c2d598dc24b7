// The text of HTML or of an office file's XML. DOMParser would need a Trusted Types policy, and
// would build the whole tree in one task.

import { Parser } from "htmlparser2";

/** Characters between two pauses. */
const SLICE = 65_536;
/** The parser's work for a tag grows with its depth. */
const MAX_DEPTH = 1000;

/** A reply's quote marks are known by the start of their line. */
const LINES = new Set(["p", "div", "br", "w:p", "w:br", "text:p", "text:line-break", "si", "is"]);
/** What lies in the midst of a text and is no part of it: deletions, comments, second copies. */
const ASIDES = new Set([
  "w:del",
  "w:moveFrom",
  "w:instrText",
  "mc:Fallback",
  "text:tracked-changes",
  "office:annotation",
]);

export async function textIn(
  markup: string,
  xmlMode: boolean,
  pause: () => Promise<void>,
): Promise<string> {
  let [text, depth, asides] = ["", 0, 0];
  const parser = new Parser(
    {
      onopentagname(name) {
        if (++depth > MAX_DEPTH) throw new RangeError("The elements are nested too deep.");
        if (ASIDES.has(name)) asides++;
        if (LINES.has(name)) text += "\n";
      },
      onclosetag(name) {
        depth--;
        if (ASIDES.has(name)) asides--;
      },
      ontext(piece) {
        if (asides === 0) text += piece;
      },
    },
    { xmlMode },
  );
  for (let at = 0; at < markup.length; at += SLICE) {
    parser.write(markup.slice(at, at + SLICE));
    await pause();
  }
  parser.end();
  // Excel's way to write a carriage return.
  return text.replaceAll("_x000D_", "\r");
}
