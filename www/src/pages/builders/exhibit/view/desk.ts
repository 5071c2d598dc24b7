import type { OptionFault } from "../../../../api/tower";
import { catalogues } from "../../../../kit/words";
import { Speaker } from "../../../../kit/words/speaker";
import type { AddressFault } from "../../../shell/folder";
import type { Design } from "../design";
import type { Draft, Opened } from "../draft";
import type { Word } from "../words";

/** Stands beside the button that caused it, until the next change. */
export interface Remark {
  beside: Word;
  text: string;
}

/** All that the page is drawn from. */
export interface Desk extends Design {
  draft: Draft;
  opened: Opened | undefined;
  speaker: Speaker<Word>;
  folder: URL | AddressFault | undefined;
  /** The preview's first position, which for a scramble no option spells out. */
  start: string | undefined;
  /** Why the preview shows no exhibit. */
  error: OptionFault | undefined;
  remark: Remark | undefined;
  /** A link or code that waits to be opened. */
  pasted: string;
  choose(choices: Draft): void;
  /** As `choose`, but what it replaces is set aside, and the browser's Back button undoes it. */
  step(choices: Draft): void;
  paste(text: string): void;
  tell(remark: Remark): void;
}

export function remarkBeside(word: Word, { remark }: Desk): string | undefined {
  return remark?.beside === word ? remark.text : undefined;
}

/** In the exhibit's language. */
export function towerName({ options, board }: Desk): string {
  return new Speaker(options.lang ?? "en", catalogues).say(board.kind);
}

/** For a tab, a bookmark and a file name. Without a heading the numbers tell designs apart. */
export function titleOf(desk: Desk): string {
  const { options, board } = desk;
  const speaker = new Speaker(options.lang ?? "en", catalogues);
  const least = desk.appraisal?.least;
  const moves =
    typeof least === "bigint" && least < 1e6 ? ` · ${speaker.say("moves", { count: least })}` : "";
  return options.heading ?? `${towerName(desk)} ${board.disks}${moves}`;
}
