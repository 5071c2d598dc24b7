// The table as a spreadsheet reads it in any country: UTF-8 with a mark, and no fractions.

import type { Mark } from "../../core/extras";
import type { Step } from "../../coursework/format/assignment";
import type { Entry } from "../../coursework/format/work";
import { scoreOf } from "../../coursework/score";
import { type Cell, csvText, type Separator } from "../../kit/files/csv";
import { doubts, helpRemark, rowRemarks } from "./remarks";
import type { Pile, Row } from "./roster";
import type { TeacherSpeaker, TeacherWord } from "./words";

/** Sweden writes 2026-12-24 18:00, which spreadsheets read in every country. */
const localTime = new Intl.DateTimeFormat("sv", { dateStyle: "short", timeStyle: "short" }).format;

function stepValues(
  step: Step,
  entry: Entry,
  mark: Mark,
  speaker: TeacherSpeaker,
): [TeacherWord, Cell][] {
  const note: [TeacherWord, Cell] = ["note", doubts(entry, mark, speaker).join(". ")];
  if (step.type === "explain") return [["answer", entry.answer], note];
  const points: [TeacherWord, Cell] = ["points", mark.worth ? mark.points : undefined];
  if (step.type === "recipe") return [["answer", entry.answer], points];
  const fewest: [TeacherWord, Cell] = ["fewestColumn", mark.fewest];
  if (step.type === "predict") {
    return [["answer", entry.answer], ["readAs", mark.predicted], fewest, points, note];
  }
  const { attempts, seconds } = mark.effort;
  return [
    ["movesColumn", mark.best?.moves],
    fewest,
    ["helpColumn", helpRemark(mark, speaker)],
    ["attemptsColumn", attempts],
    ["secondsColumn", Math.round(seconds)],
    points,
    note,
  ];
}

function rowValues({ assignment }: Pile, row: Row, speaker: TeacherSpeaker): [string, Cell][] {
  const { handIn, marks, source } = row.latest;
  const { points, worth } = scoreOf(marks);
  const again = row.earlier.length
    ? [speaker.say("latestOf", { count: row.earlier.length + 1 })]
    : [];
  const steps = assignment.steps.flatMap((step, index) => {
    const mark = marks[index];
    const values = mark ? stepValues(step, handIn.steps[index] ?? {}, mark, speaker) : [];
    const name = speaker.say("step", { number: index + 1 });
    return values.map(([word, value]): [string, Cell] => [`${name}: ${speaker.say(word)}`, value]);
  });
  return [
    [speaker.say("name"), handIn.pupil],
    [speaker.say("points"), points],
    [speaker.say("outOf"), worth],
    [speaker.say("note"), [...again, ...rowRemarks(row, speaker)].join(". ")],
    ...steps,
    [speaker.say("lastChange"), localTime(new Date(handIn.at))],
    [speaker.say("source"), source],
  ];
}

export function csvOf(
  pile: Pile,
  rows: readonly Row[],
  speaker: TeacherSpeaker,
  separator: Separator,
): string {
  const table = rows.map((row) => rowValues(pile, row, speaker));
  const lines = [
    table[0]?.map(([name]) => name) ?? [],
    ...table.map((row) => row.map(([, value]) => value)),
  ];
  return `\ufeff${csvText(lines, separator)}`;
}
