// The SCORM 1.2 run-time: the calls to a learning platform, within the standard's limits.

import { scoreOf } from "../../../coursework/score";
import type { Workbook } from "../workbook";
import { suspend } from "./suspend";

interface Api {
  LMSInitialize(blank: ""): unknown;
  LMSFinish(blank: ""): unknown;
  LMSCommit(blank: ""): unknown;
  LMSGetValue(name: string): unknown;
  LMSSetValue(name: string, value: string): unknown;
}

const MAX_RESPONSE = 255;
const MAX_HOURS = 9999;
const RESULTS = { none: "wrong", half: "neutral", full: "correct" };

/** The nearest of this window and those around it that has the platform's `API`. */
function apiFrom(start: Window | null): Api | undefined {
  for (let frame = start; frame; frame = frame === frame.parent ? null : frame.parent) {
    try {
      const api = (frame as { API?: Partial<Api> }).API;
      if (api?.LMSInitialize) return api as Api;
    } catch {
      // Another site's frame shows nothing, but the one around it may.
    }
  }
  return undefined;
}

/** Some platforms answer with a boolean, and a broken one throws. */
function succeeds(call: () => unknown): boolean {
  try {
    return String(call()) === "true";
  } catch {
    return false;
  }
}

function timespan(milliseconds: number): string {
  const seconds = Math.min(Math.round(milliseconds / 1000), MAX_HOURS * 3600);
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}

export class Platform {
  static #page: { platform: Platform | undefined } | undefined;

  /** A page talks to its platform in one session. */
  static find(): Platform | undefined {
    if (!Platform.#page) {
      const api = apiFrom(window) ?? apiFrom(top?.opener ?? null);
      const running = api && succeeds(() => api.LMSInitialize(""));
      Platform.#page = { platform: running ? new Platform(api) : undefined };
    }
    return Platform.#page.platform;
  }

  readonly #api: Api;
  readonly #began = performance.now();
  readonly pupilId: string;
  readonly pupil: string;
  readonly suspendData: string;
  /** Work that is only being reviewed is not reported again. */
  #closed: boolean;
  #completed: boolean;
  /** By step, the response last reported. */
  readonly #reported: string[] = [];

  private constructor(api: Api) {
    this.#api = api;
    this.pupilId = this.#get("cmi.core.student_id");
    this.pupil = this.#get("cmi.core.student_name").trim() || this.pupilId;
    this.suspendData = this.#get("cmi.suspend_data");
    this.#closed = this.#get("cmi.core.lesson_mode") === "review";
    this.#completed = /^(completed|passed|failed)$/.test(this.#get("cmi.core.lesson_status"));
  }

  save(book: Workbook): "whole" | "cut" | "failed" {
    if (this.#closed) return "whole";
    const { marks, work } = book;
    const { worth, percent } = scoreOf(marks);
    const { data, cut } = suspend(book);
    this.#completed ||= work.handedIn > 0 || marks.every((mark) => mark.done);
    const score = { min: 0, max: 100, raw: Math.round(percent) };
    const saved = this.#set({
      "cmi.suspend_data": data,
      "cmi.core.lesson_location": work.step,
      "cmi.core.lesson_status": this.#completed ? "completed" : "incomplete",
      ...(worth && prefixed("cmi.core.score", score)),
      "cmi.core.session_time": timespan(performance.now() - this.#began),
      // Also when it is complete: without this a platform may forget the work.
      "cmi.core.exit": "suspend",
    });
    if (!saved || !succeeds(() => this.#api.LMSCommit(""))) return "failed";
    return cut ? "cut" : "whole";
  }

  /** Adds each new answer to the platform's journal, which is optional and may refuse it. */
  report(book: Workbook): void {
    if (this.#closed) return;
    for (const [index, mark] of book.marks.entries()) {
      const answer = book.entry(index).answer ?? String(mark.best?.moves ?? "");
      const response = answer
        .replace(/\s+/g, " ")
        .slice(0, MAX_RESPONSE)
        .replace(/\p{Cs}$/u, "");
      if (response === (this.#reported[index] ?? "")) continue;
      this.#reported[index] = response;
      const count = Number(this.#get("cmi.interactions._count")) || 0;
      const id = `step-${index + 1}-${book.step(index).type}`;
      const result = RESULTS[mark.grade ?? "half"];
      const values = { id, type: "fill-in", student_response: response, result };
      this.#set(prefixed(`cmi.interactions.${count}`, values));
    }
  }

  finish(): void {
    this.#closed = true;
    succeeds(() => this.#api.LMSFinish(""));
  }

  #get(name: string): string {
    return String(this.#api.LMSGetValue(name) ?? "");
  }

  #set(values: object): boolean {
    const set = ([name, value]: [string, unknown]): boolean =>
      succeeds(() => this.#api.LMSSetValue(name, String(value)));
    return Object.entries(values).map(set).every(Boolean);
  }
}

function prefixed(prefix: string, values: object): object {
  return Object.fromEntries(Object.entries(values).map(([name, v]) => [`${prefix}.${name}`, v]));
}
