// A movie's chapters and captions in words, for the live tower and for an exported film.

import type { OptionTexts } from "../api/tower";
import type { Word } from "../kit/words";
import type { Speaker, Values } from "../kit/words/speaker";

/** For each sentence of the ending: over three seconds at the default speed. */
const READING_MOVES = 4;
/** Beside a longer count a bar would have no room. */
const MOST_COMPARED = 1e9;

export interface Chapter {
  /** How many moves come before it. */
  first: bigint;
  length: bigint;
}

export interface Caption {
  /** It appears once this many moves have landed. */
  first: bigint;
  /** One, but for the ending. */
  sentences: string[];
  /** Those of its first sentence. */
  values: Values;
}

export interface Story {
  chapters: Chapter[];
  /** In order. The last is the ending, unless there are no moves. */
  captions: Caption[];
}

/** Puts the core's lines into words. `rule` is the opening. */
export function tell(
  lines: readonly OptionTexts[],
  speaker: Pick<Speaker<Word>, "say">,
  rule: string,
): Story {
  const story: Story = { chapters: [], captions: [] };
  for (const { word, first: at = "", ...texts } of lines) {
    const first = BigInt(at);
    if (word === "chapter") {
      story.chapters.push({ first, length: BigInt(texts.count ?? 0) });
      continue;
    }
    const values = Object.fromEntries(
      Object.entries(texts).map(([name, text = ""]) => [
        name,
        /\d/.test(text) ? BigInt(text) : text,
      ]),
    );
    const sentence = word === "rule" ? rule : speaker.say(word as Word, values);
    const last = story.captions.at(-1);
    if (last?.first === first) last.sentences.push(sentence);
    else story.captions.push({ first, sentences: [sentence], values });
  }
  return story;
}

export function captionAt({ captions }: Story, landed: bigint): Caption | undefined {
  return captions.findLast(({ first }) => first <= landed);
}

/** How long the ending has to stay, in moves, so that it follows the speed as the captions do. */
export function endingMoves(lines: readonly OptionTexts[]): number {
  return lines.filter(({ word }) => word?.startsWith("end")).length * READING_MOVES;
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
