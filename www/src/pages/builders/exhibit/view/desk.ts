import type { OptionFault } from "../../../../api/tower";
import { catalogues, type TowerSpeaker } from "../../../../kit/words";
import { Speaker } from "../../../../kit/words/speaker";
import type { BuilderDesk } from "../../../shell/desk";
import type { Choices } from "../choices";
import type { Design } from "../design";
import type { Preview } from "../preview";
import type { Word } from "../words";

/** All that the page is drawn from. Its `step` sets aside what it replaces. */
export interface Desk extends BuilderDesk<Choices, Word>, Design {
  preview: Preview;
  /** Why the preview shows no exhibit. */
  error: OptionFault | undefined;
}

export function postLetters({ board }: Desk): string[] {
  return [..."ABCDE".slice(0, board.bases.length)];
}

const exhibitSpeaker = ({ lang = "en" }: Choices): TowerSpeaker => new Speaker(lang, catalogues);

export function towerName({ options, board }: Desk): string {
  return exhibitSpeaker(options).say(board.kind);
}

/** For a tab, a bookmark and a file name. Without a heading the numbers tell designs apart. */
export function titleOf({ options, board, appraisal }: Desk): string {
  const [speaker, least] = [exhibitSpeaker(options), appraisal?.least];
  const moves =
    typeof least === "bigint" && least < 1e6 ? ` · ${speaker.say("moves", { count: least })}` : "";
  return options.heading ?? `${speaker.say(board.kind)} ${board.disks}${moves}`;
}
