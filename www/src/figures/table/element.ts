import { html, nothing, type TemplateResult } from "lit";
import { readChoice } from "../../common/option-values";
import { ALGORITHMS, type Algorithm, shortName, solutionFor } from "../frame/algorithms";
import { type Course, courseOf, namedAlgorithm } from "../frame/course";
import { Figure, optionsNamed, stylesWith } from "../frame/figure";
import { readHeight, readWhole } from "../frame/options";
import type { Drawing, Scene } from "../frame/scene";
import { movesMade, movieOf } from "../frame/subject";
import { heightMenu, menu } from "../parts/controls";
import { note, tooTall } from "../parts/text";
import { Guessing } from "./guessing";
import { ruler } from "./ruler";
import styles from "./table.css";
import { HEIGHTS, recurrence, triangle } from "./triangle";

/** The tied tower's algorithm, if the table has it, and where the tower stands on it. */
function followed(scene: Scene): [Algorithm, Course] | undefined {
  const subject = movieOf(scene);
  const { view, facts, state, exhibit } = subject;
  if (view.subject === "optimal" && facts.algorithms.includes("62")) {
    return ["optimal", { solution: scene.shelf.hold(exhibit.shown()), at: movesMade(state) }];
  }
  const algorithm = ALGORITHMS.find((name) => name === namedAlgorithm(subject));
  return algorithm && [algorithm, courseOf(scene, subject, algorithm)];
}

function chosen(scene: Scene, disks: number): [Algorithm, Course] {
  const algorithm = readChoice("algorithm", scene.option("algorithm"), ALGORITHMS);
  return [algorithm, { solution: solutionFor(scene, algorithm, disks), at: undefined }];
}

function algorithmMenu(scene: Scene, algorithm: Algorithm): TemplateResult {
  const names = ALGORITHMS.map((name) => [name, shortName(scene.speaker, name)] as const);
  return menu(scene.speaker.say("figureAlgorithm"), names, algorithm, (name) =>
    scene.choose("algorithm", name),
  );
}

/** `<ionah-table>`: how often each disk moves, and when. */
export class Table extends Figure {
  static override properties = optionsNamed("algorithm", "disks", "rows");
  static override styles = stylesWith(styles);

  protected override draw(scene: Scene): Drawing {
    const { speaker, shelf, tower } = scene;
    const heading = speaker.say("tableHeading");
    const [disks, rows] = [readHeight(scene, HEIGHTS, 4), readWhole(scene, "rows", HEIGHTS, 4)];
    const [algorithm, course] = (tower ? followed(scene) : chosen(scene, disks)) ?? [];
    if (!algorithm || !course) return { heading, body: note(speaker.say("figureNoAlgorithm")) };
    const guessing = shelf.keep(["guessing", algorithm, rows], () => new Guessing(rows));
    const next = guessing.rows + 1;
    return {
      heading: `${heading}: ${shortName(speaker, algorithm)}`,
      body: html`${tower ? nothing : html`<div class="controls">${algorithmMenu(scene, algorithm)}${heightMenu(scene, disks, HEIGHTS)}</div>`}
        ${triangle(scene, algorithm, guessing.rows, disks)}
        ${guessing.draw(scene, next > HEIGHTS ? undefined : solutionFor(scene, algorithm, next).length())}
        ${next > HEIGHTS ? recurrence(scene, algorithm) : nothing}
        ${disks > HEIGHTS ? tooTall(scene, HEIGHTS) : ruler(scene, algorithm, course, disks)}`,
    };
  }
}
