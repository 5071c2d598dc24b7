// The table as a spreadsheet reads it: UTF-8 with a mark, no fractions, and no text that runs.

import { effortOf } from "../../coursework/effort";
import { factsOf } from "../../coursework/facts";
import type { Step } from "../../coursework/format/assignment";
import type { Entry } from "../../coursework/format/work";
import { type Mark, scoreOf } from "../../coursework/marks";
import { doubts, helpRemark, rowRemarks } from "./remarks";
import type { Pile, Row } from "./roster";
import type { TeacherSpeaker, TeacherWord } from "./words";

export type Separator = "," | ";";
type Value = string | number | bigint | Date | null | undefined;

/** A spreadsheet keeps 15 digits. */
const PLAIN_NUMBER = /^(0|[1-9]\d{0,14})$/;
const FORMULA = /^[\s\p{Cc}]*[=+\-@＝＋－＠]|^[\t\r']/u;
/** What a spreadsheet would turn into a number, a date, a time or a truth value. */
const CONVERTED =
  /^\s*(true|false|wahr|falsch|[($€£]?[.,]?\d[\d\s.,:/%$€£e+)-]*([ap]m)?|[\d\s.,/-]*(jan|feb|m[aä]r|apr|ma[iy]|ju[nl]|aug|sep|o[ck]t|nov|de[cz])[a-z]{0,6}[\s.,/-]*\d[\d\s.,/-]*|\d[\d\s./-]*(jan|feb|m[aä]r|apr|ma[iy]|ju[nl]|aug|sep|o[ck]t|nov|de[cz])[a-z]{0,6})\s*$/i;

export function field(value: Value): string {
  if (value instanceof Date) return localTime(value);
  const text = String(value ?? "");
  if (text === "" || PLAIN_NUMBER.test(text)) return text;
  const risky = FORMULA.test(text) || (text.length < 60 && CONVERTED.test(text));
  return `"${risky ? "'" : ""}${text.replaceAll('"', '""')}"`;
}

/** Sweden writes 2026-12-24 18:00, which spreadsheets read in every country. */
const localTime = new Intl.DateTimeFormat("sv", { dateStyle: "short", timeStyle: "short" }).format;

function stepValues(
  step: Step,
  entry: Entry,
  mark: Mark,
  speaker: TeacherSpeaker,
): [TeacherWord, Value][] {
  const note: [TeacherWord, Value] = ["note", doubts(entry, mark, speaker).join(". ")];
  if (step.type === "explain") return [["answer", entry.answer], note];
  const points: [TeacherWord, Value] = ["points", mark.worth ? mark.points : undefined];
  if (step.type === "recipe") return [["answer", entry.answer], points];
  const fewest: [TeacherWord, Value] = ["fewestColumn", factsOf(step).fewest];
  if (step.type === "predict") {
    return [["answer", entry.answer], ["readAs", mark.predicted], fewest, points, note];
  }
  const { attempts, seconds } = effortOf(entry);
  return [
    ["movesColumn", mark.puzzle?.best?.moves],
    fewest,
    ["helpColumn", helpRemark(entry, mark, speaker)],
    ["attemptsColumn", attempts],
    ["secondsColumn", Math.round(seconds)],
    points,
    note,
  ];
}

function rowValues({ assignment }: Pile, row: Row, speaker: TeacherSpeaker): [string, Value][] {
  const { handIn, marks, source } = row.latest;
  const { points, worth } = scoreOf(marks);
  const again = row.earlier.length
    ? [speaker.say("latestOf", { count: row.earlier.length + 1 })]
    : [];
  const steps = assignment.steps.flatMap((step, index) => {
    const mark = marks[index];
    const values = mark ? stepValues(step, handIn.steps[index] ?? {}, mark, speaker) : [];
    const name = speaker.say("step", { number: index + 1 });
    return values.map(([word, value]): [string, Value] => [`${name}: ${speaker.say(word)}`, value]);
  });
  return [
    [speaker.say("name"), handIn.pupil],
    [speaker.say("points"), points],
    [speaker.say("outOf"), worth],
    [speaker.say("note"), [...again, ...rowRemarks(row, speaker)].join(". ")],
    ...steps,
    [speaker.say("lastChange"), new Date(handIn.at)],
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
  return `\ufeff${lines.map((line) => `${line.map(field).join(separator)}\r\n`).join("")}`;
}
