import { html, nothing, type TemplateResult } from "lit";
import { menu } from "../../../kit/controls/fields";
import { readChoice } from "../../../kit/element/option-values";
import { ALGORITHMS, type Algorithm, shortName, solutionFor } from "../frame/algorithms";
import type { Context, Drawing } from "../frame/context";
import { type Course, courseNote, courseOf, namedAlgorithm, ownCourse } from "../frame/course";
import { Figure, figureOptions, figureSheets } from "../frame/figure";
import { readHeight, readWhole } from "../frame/options";
import type { Subject } from "../frame/subject";
import { heightMenu } from "../parts/controls";
import { note, tooTall } from "../parts/text";
import { Guessing } from "./guessing";
import { ruler } from "./ruler";
import styles from "./table.css";
import { HEIGHTS, recurrence, triangle } from "./triangle";

/** The tied tower's algorithm, if the table has it, and where the tower stands on it. */
function followed(context: Context, subject: Subject): [Algorithm, Course] | undefined {
  if (subject.name === "optimal" && subject.facts.algorithms.includes("62")) {
    return ["optimal", ownCourse(subject)];
  }
  const algorithm = ALGORITHMS.find((name) => name === namedAlgorithm(subject));
  return algorithm && [algorithm, courseOf(context, subject, algorithm)];
}

function chosen(context: Context, disks: number): [Algorithm, Course] {
  const algorithm = readChoice("algorithm", context.option("algorithm"), ALGORITHMS);
  return [
    algorithm,
    {
      solution: solutionFor(context, algorithm, disks),
      at: undefined,
      stepped: false,
      direct: false,
    },
  ];
}

function algorithmMenu(context: Context, algorithm: Algorithm): TemplateResult {
  const names = ALGORITHMS.map((name) => [name, shortName(context.speaker, name)] as const);
  return menu({
    label: context.speaker.say("figureAlgorithm"),
    entries: names,
    chosen: algorithm,
    change: (name) => context.choose("algorithm", name),
  });
}

/** `<ionah-table>`: how often each disk moves, and when. */
export class Table extends Figure {
  static override options = figureOptions("algorithm", "disks", "rows");
  static override sheets = figureSheets(styles);

  protected override drawFigure(context: Context): Drawing {
    const { speaker, cache, tower } = context;
    const heading = speaker.say("tableHeading");
    const [disks, rows] = [readHeight(context, HEIGHTS, 4), readWhole(context, "rows", HEIGHTS, 4)];
    const [algorithm, course] = (tower ? followed(context, tower) : chosen(context, disks)) ?? [];
    if (!algorithm || !course) return { heading, body: note(speaker.say("figureNoAlgorithm")) };
    const guessing = cache.remember(["guessing", algorithm, rows], () => new Guessing(rows));
    const next = guessing.rows + 1;
    return {
      heading: heading + speaker.say("figureColon") + shortName(speaker, algorithm),
      body: html`${tower ? nothing : html`<div class="controls" part="controls">${algorithmMenu(context, algorithm)}${heightMenu(context, disks, HEIGHTS)}</div>`}
        ${triangle(context, algorithm, guessing.rows, disks)}
        ${guessing.draw(context, next > HEIGHTS ? undefined : solutionFor(context, algorithm, next).length())}
        ${next > HEIGHTS ? recurrence(context, algorithm) : nothing}
        ${disks > HEIGHTS ? tooTall(context, HEIGHTS) : ruler(context, algorithm, course, disks)}
        ${tower ? courseNote(context, course, tower) : nothing}`,
    };
  }
}
