// What is said about a row and about a puzzle's attempts, in the table and in the CSV alike.

import type { Mark, Tally } from "../../core/extras";
import type { Entry } from "../../coursework/format/work";
import type { Row } from "./roster";
import type { TeacherSpeaker } from "./words";

export function rowRemarks({ latest, namesake, aliases }: Row, speaker: TeacherSpeaker): string[] {
  return [
    namesake && speaker.say("namesake", namesake),
    aliases.length > 0 && speaker.say("sameWork", { names: speaker.list(aliases, "conjunction") }),
    latest.copies > 1 && speaker.say("copies", { count: latest.copies }),
  ].filter((remark) => typeof remark === "string");
}

/** The help that stands against the best game; with no such game, all that there was. */
export function helpRemark({ best, helped, effort }: Mark, speaker: TeacherSpeaker): string {
  if (best?.helped ?? helped) return helpText(effort, speaker);
  return helped ? speaker.say("helpAfter") : "";
}

export function helpText({ sawSolution, hints }: Tally, speaker: TeacherSpeaker): string {
  if (sawSolution) return speaker.say("sawSolution");
  return hints > 0 ? speaker.say("hints", { count: hints }) : speaker.say("assignmentWithHelp");
}

/** Why a step has fewer points than its pupil may think. */
export function doubts(entry: Entry, mark: Mark, speaker: TeacherSpeaker): string[] {
  return [
    mark.games.some(({ sound }) => !sound) && speaker.say("unsound"),
    !mark.best && mark.finishedPartway && speaker.say("partway"),
    entry.noted && speaker.say("unchecked", { count: entry.noted.moves }),
    entry.cut && entry.answer !== undefined && speaker.say("cutShort"),
    !!entry.first && speaker.say("firstSaid", { answer: entry.first.slice(0, 40) }),
  ].filter((remark) => typeof remark === "string");
}
