// Whose work is open, and where it is kept: in this browser, on a platform, or nowhere.

import type { Assignment } from "../../../coursework/format/assignment";
import {
  cleanName,
  freshWork,
  type KeptWork,
  MAX_NAME,
  nameKey,
} from "../../../coursework/format/work";
import { Workbook } from "../workbook";
import { BrowserStore } from "./browser";
import { Platform } from "./scorm";
import { resume } from "./suspend";

/** A platform hears of a move or a typed letter after this long, and of a result at once. */
const PLATFORM_DELAY = 3000;

export type Place = "browser" | "platform" | "preview";
export type Trouble = "notKept" | "noPlatform" | "platformFailed" | "platformFull";

export class Keeper {
  book: Workbook;
  trouble: Trouble | undefined;
  readonly platform: Platform | undefined;
  readonly place: Place;
  readonly #store: BrowserStore;
  readonly #changed: () => void;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(assignment: Assignment, place: Place, changed: () => void) {
    const platform = place === "platform" ? Platform.find() : undefined;
    this.platform = platform;
    this.place = place;
    this.#changed = changed;
    this.#store = new BrowserStore(assignment, platform ? "platform" : "assignment");
    this.book = new Workbook(assignment, freshWork("", assignment.steps.length));
    if (!platform) {
      this.trouble = place === "platform" ? "noPlatform" : undefined;
      this.admit(place === "preview" ? "" : this.#store.present);
      return;
    }
    const named = [...cleanName(platform.pupil)].slice(0, MAX_NAME).join("");
    const work = this.#resumed(platform, assignment) ?? freshWork(named, assignment.steps.length);
    this.book = new Workbook(assignment, work);
    this.save("now");
  }

  /** The work that this name has here, unless it is still blank. */
  workOf(name: string): KeptWork | undefined {
    const work =
      this.platform || this.place === "preview" ? undefined : this.#store.of(name).load();
    return work && work.revision > 1 ? work : undefined;
  }

  /** Opens this pupil's work. A blank name closes the last one's. */
  admit(name: string): void {
    const { assignment, work } = this.book;
    if (this.platform && work.pupil) return;
    // What a page did before it gave a name belongs to that name.
    const own = work.pupil === "" || nameKey(work.pupil) === nameKey(name);
    const blank = own ? { ...work, pupil: name } : freshWork(name, assignment.steps.length);
    this.book = new Workbook(assignment, (name && this.workOf(name)) || blank);
    if (this.place !== "preview" && !this.platform) this.#store.present = name;
    this.save("now");
  }

  /** Takes over what another tab has stored for this pupil, and says whether there was any. */
  follow(): boolean {
    const { assignment, work } = this.book;
    const theirs = this.#store.of(work.pupil).outdated && this.workOf(work.pupil);
    if (!theirs || theirs.revision <= work.revision) return false;
    this.book = new Workbook(assignment, { ...theirs, step: work.step });
    return true;
  }

  save(when: "now" | "soon"): void {
    const { platform, book } = this;
    if (this.place === "preview" || !book.work.pupil) return;
    const kept = this.#store.of(platform?.pupilId || book.work.pupil).save(book.work);
    if (!platform) {
      const lost = this.place === "platform" ? "noPlatform" : undefined;
      this.trouble = kept ? lost : "notKept";
    } else if (when === "soon") {
      this.#timer ??= setTimeout(() => this.save("now"), PLATFORM_DELAY);
    } else {
      clearTimeout(this.#timer);
      this.#timer = undefined;
      const troubles = { whole: undefined, cut: "platformFull", failed: "platformFailed" } as const;
      this.trouble = troubles[platform.save(book)];
    }
    this.#changed();
  }

  handIn(): string {
    const code = this.book.handIn();
    this.platform?.report(this.book);
    this.save("now");
    return code;
  }

  /** The page is going, perhaps for good. */
  leave(forGood: boolean): void {
    if (forGood) this.platform?.report(this.book);
    if (this.platform) this.save("now");
    if (forGood) this.platform?.finish();
  }

  /** The platform decides whether there is work; this browser may have more of it than fits there. */
  #resumed(platform: Platform, assignment: Assignment): KeptWork | undefined {
    const suspended = resume(platform.suspendData, assignment);
    const local = suspended && this.#store.of(platform.pupilId || suspended.pupil).load();
    const isWhole = local && local.id === suspended.id && local.revision >= suspended.revision;
    return isWhole ? local : suspended;
  }
}
