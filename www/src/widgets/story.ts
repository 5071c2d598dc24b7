// A movie's chapters and captions in words, for the live tower and for an exported film.

import type { Story as Untold } from "../core/tower";
import type { Word } from "../kit/words";
import type { Speaker, Values } from "../kit/words/speaker";

/** For each sentence of the ending: over three seconds at the default speed. */
const READING_MOVES = 4;
/** Beside a longer count a bar would have no room. */
const MOST_COMPARED = 1e9;

export interface Caption {
  /** It appears once this many moves have landed. */
  first: bigint;
  /** One, but for the ending. */
  sentences: string[];
  /** Those of the ending's first sentence. */
  values?: Values;
}

export interface Story extends Pick<Untold, "length" | "chapters"> {
  /** In order. The last is the ending, unless there are no moves. */
  captions: Caption[];
  /** How long the ending has to stay, in moves, so that it follows the speed as the captions do. */
  endingMoves: number;
}

/** Puts the core's story into words. `rule` is the opening. */
export function tell(
  { length, chapters, captions: said, ending }: Untold,
  speaker: Pick<Speaker<Word>, "say">,
  rule: string,
): Story {
  const captions: Caption[] = said.map(({ first, sentence }) => ({
    first,
    sentences: [sentence.word === "Rule" ? rule : speaker.say(`caption${sentence.word}`, sentence)],
  }));
  const sentences = ending.map((closing) => speaker.say(`end${closing.word}`, closing));
  if (ending[0]) captions.push({ first: length, sentences, values: ending[0] });
  return { length, chapters, captions, endingMoves: ending.length * READING_MOVES };
}

export function captionAt({ captions }: Story, landed: bigint): Caption | undefined {
  return captions.findLast(({ first }) => first <= landed);
}

export type Row = [word: "barPlain" | "barOwn" | "barColoured", moves: number];

/** The counts that an ending sets side by side, least first; none for any other caption. */
export function compared(caption: Caption | undefined): Row[] {
  const { plain, count, coloured } = caption?.values ?? {};
  const rows: Row[] = [
    ["barPlain", Number(plain)],
    ["barOwn", Number(count)],
    ["barColoured", Number(coloured)],
  ];
  const drawn = plain && rows.every(([, moves]) => moves < MOST_COMPARED);
  return drawn ? rows.filter(([, moves]) => moves).sort(([, a], [, b]) => a - b) : [];
}
