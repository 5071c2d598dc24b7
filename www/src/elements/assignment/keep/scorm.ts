// What a learning platform is told of the work, within SCORM 1.2's limits.

import { hasContent } from "../../../coursework/format/work";
import { scoreOf } from "../../../coursework/score";
import type { Workbook } from "../workbook";
import { Runtime, type Values } from "./runtime";
import { suspend } from "./suspend";

const STATUS = "cmi.core.lesson_status";
const SCORE = "cmi.core.score.raw";
const SUSPEND_DATA = "cmi.suspend_data";
const MAX_RESPONSE = 255;
const RESULTS = { none: "wrong", half: "neutral", full: "correct" };

const text = (value: string): Values[string] => [value, `${value} `];
const amount = (value: number): Values[string] => [`${value}`, Math.abs(value - 0.001).toFixed(3)];

export class Platform {
  static #page: { platform: Platform | undefined } | undefined;

  /** A page talks to its platform in one session. */
  static find(): Platform | undefined {
    if (!Platform.#page) {
      const runtime = Runtime.start();
      Platform.#page = { platform: runtime && new Platform(runtime) };
    }
    return Platform.#page.platform;
  }

  readonly runtime: Runtime;
  readonly pupilId: string;
  readonly pupil: string;
  /** It keeps the work and grades nothing. Review mode does grade: Moodle reopens all work so. */
  readonly isPreview: boolean;
  /** Some answer or game was not whole in what was last sent. */
  cut = false;

  private constructor(runtime: Runtime) {
    this.runtime = runtime;
    this.pupilId = runtime.get("cmi.core.student_id");
    this.pupil = runtime.get("cmi.core.student_name").trim() || this.pupilId;
    this.isPreview = runtime.get("cmi.core.lesson_mode") === "browse";
  }

  get suspendData(): string {
    return this.runtime.get(SUSPEND_DATA);
  }

  save(book: Workbook, away: boolean): void {
    const { work } = book;
    const suspended = hasContent(work) ? suspend(book) : undefined;
    const graded = suspended && !this.isPreview;
    this.cut = suspended?.cut ?? false;
    const needed: Values = {
      ...(suspended && {
        [SUSPEND_DATA]: text(suspended.data),
        "cmi.core.lesson_location": text(`${work.step}`),
      }),
      ...this.#status(book),
      ...(graded && this.#score(book)),
      // Also when it is complete: without this a platform may forget the work.
      "cmi.core.exit": ["suspend", ""],
    };
    this.runtime.send(needed, graded ? interactions(book) : {}, away);
  }

  get #isCompleted(): boolean {
    return /^(completed|passed|failed)$/.test(this.runtime.get(STATUS));
  }

  /** There has to be one: a platform completes an attempt that ends with none. */
  #status({ work }: Workbook): Values {
    if (this.#isCompleted) return {};
    if (!this.isPreview)
      return { [STATUS]: work.handedIn ? ["completed", "incomplete"] : ["incomplete", "browsed"] };
    return this.runtime.get(STATUS) === "incomplete" ? {} : { [STATUS]: ["browsed", "incomplete"] };
  }

  /** None until a point is won or the work is handed in. After that only a hand-in lowers it. */
  #score({ marks, work }: Workbook): Values {
    const { worth, points, percent } = scoreOf(marks);
    const held = this.runtime.get(SCORE);
    if (!worth || !(points || work.handedIn || held)) return {};
    const least = this.#isCompleted && work.handedIn !== work.revision ? Number(held) || 0 : 0;
    return {
      "cmi.core.score.min": amount(0),
      "cmi.core.score.max": amount(100),
      [SCORE]: amount(Math.max(Math.round(percent), least)),
    };
  }
}

/** Each step is at its own index, answered or not, since the list can have no gaps. */
function interactions(book: Workbook): Values {
  const fields = book.marks.flatMap((mark, index) => {
    const { answer = String(mark.best?.moves ?? "") } = book.entry(index);
    const response = (length: number): string =>
      answer
        .replace(/\s+/g, " ")
        .trim()
        .slice(0, length)
        .replace(/\p{Cs}$/u, "");
    const id = `step-${index + 1}-${book.step(index).type}`;
    const values: Values = {
      id: [id, `${id}-`],
      type: ["fill-in", "performance"],
      student_response: [response(MAX_RESPONSE), `${response(MAX_RESPONSE - 2)} …`],
      result: [RESULTS[(mark.begun && mark.grade) || "half"], "unanticipated"],
    };
    return Object.entries(values).map(([name, it]) => [`cmi.interactions.${index}.${name}`, it]);
  });
  return Object.fromEntries(fields);
}
