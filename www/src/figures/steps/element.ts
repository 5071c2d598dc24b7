import { html, nothing } from "lit";
import { type Course, courseOf, namedAlgorithm } from "../frame/course";
import { Figure, optionsNamed, stylesWith } from "../frame/figure";
import type { Drawing, Scene } from "../frame/scene";
import { MOVIE_OPTIONS, movesMade, movieOf, type Subject } from "../frame/subject";
import { scrubber } from "../parts/controls";
import { note } from "../parts/text";
import { levels } from "./levels";
import styles from "./steps.css";

/** A list of moves has no recursion to show, nor has what a search found on four or five posts. */
function isRecursive({ view: { subject }, facts }: Subject): boolean {
  if (subject === "optimal" || subject === "show-me") return facts.bases.length === 3;
  return subject !== null && facts.algorithms.includes(subject);
}

/** `<ionah-steps>`: a solution's chapters, each opening into its own. */
export class Steps extends Figure {
  static override properties = optionsNamed(...MOVIE_OPTIONS);
  static override styles = stylesWith(styles);

  /** A game cannot be made to jump, so there a click only opens the chapter, until the next move. */
  #browsed: { position: string; at: bigint } | undefined;

  protected override draw(scene: Scene): Drawing {
    const subject = movieOf(scene);
    return {
      heading: scene.speaker.say("stepsHeading"),
      body: isRecursive(subject) ? this.#ofMovie(scene, subject) : this.#ofGame(scene, subject),
    };
  }

  #ofMovie(scene: Scene, { exhibit, facts, state, seek }: Subject): unknown {
    const [solution, at] = [scene.shelf.hold(exhibit.shown()), movesMade(state)];
    // A playing movie counts a move as it begins; a paused one waits before its next.
    const course: Course = { solution, at: state.playing && at > 0n ? at - 1n : at };
    return html`${levels(scene, course, facts, seek)}
      ${scene.tower ? nothing : scrubber(scene, at, solution.length(), seek)}`;
  }

  #ofGame(scene: Scene, subject: Subject): unknown {
    const algorithm = namedAlgorithm(subject);
    if (!algorithm) return note(scene.speaker.say("figureNoAlgorithm"));
    const { solution, at } = courseOf(scene, subject, algorithm);
    const { position } = subject.state;
    if (this.#browsed?.position !== position) this.#browsed = undefined;
    const browse = (to: bigint): void => scene.redraw(() => (this.#browsed = { position, at: to }));
    return html`${levels(scene, { solution, at: this.#browsed?.at ?? at }, subject.facts, browse)}
      ${at === undefined ? note(scene.speaker.say("stepsOffCourse")) : nothing}`;
  }
}
