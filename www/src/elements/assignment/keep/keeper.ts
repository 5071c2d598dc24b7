// Whose work is open, and where it is kept: in this browser, on a platform, or nowhere.

import type { Assignment } from "../../../coursework/format/assignment";
import {
  cleanName,
  freshWork,
  isBlank,
  type KeptWork,
  MAX_NAME,
  nameKey,
} from "../../../coursework/format/work";
import { Workbook } from "../workbook";
import { Shelf } from "./browser";
import { handedIn, merged } from "./carry";
import { Platform } from "./scorm";
import { resume } from "./suspend";

/** A platform hears of a move or a typed letter after this long, and of a result at once. */
const PLATFORM_DELAY = 3000;

export type Place = "browser" | "platform" | "preview";
export type Trouble = "notKept" | "unreadable" | "noPlatform" | "platformFailed" | "platformFull";

export class Keeper {
  book: Workbook;
  trouble: Trouble | undefined;
  readonly platform: Platform | undefined;
  readonly place: Place;
  readonly #shelf: Shelf;
  readonly #changed: () => void;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** The open work was begun beside work that cannot be read. */
  #beside = false;

  constructor(assignment: Assignment, place: Place, changed: () => void) {
    const platform = place === "platform" ? Platform.find() : undefined;
    this.platform = platform;
    this.place = place;
    this.#changed = changed;
    this.#shelf = new Shelf(assignment, platform ? "platform" : "assignment");
    this.book = new Workbook(assignment, freshWork("", assignment.steps.length));
    if (!platform) {
      this.trouble = this.#standing;
      return;
    }
    const named = [...cleanName(platform.pupil)].slice(0, MAX_NAME).join("");
    const work = this.#resumed(platform, assignment) ?? freshWork(named, assignment.steps.length);
    this.book = new Workbook(assignment, work);
    this.save("now");
  }

  /** Whether pupils take turns here, and say who they are. */
  get isShared(): boolean {
    return this.place !== "preview" && !this.platform;
  }

  /** The latest first. */
  worksOf(name: string): KeptWork[] {
    return this.isShared ? this.#shelf.under(name) : [];
  }

  /** Opens this pupil's latest work, whatever its secret. A blank name closes the last one's. */
  admit(name: string): void {
    const { assignment, work } = this.book;
    if (work.pupil && (this.platform || nameKey(work.pupil) === nameKey(name))) return;
    // What a page did before it gave a name belongs to that name.
    const fresh = work.pupil ? freshWork(name, assignment.steps.length) : { ...work, pupil: name };
    const works = this.worksOf(name);
    this.open(works.find((it) => !isBlank(it)) ?? (isBlank(fresh) ? works[0] : fresh) ?? fresh);
  }

  reopen(id: string | undefined): void {
    const work = id && this.#shelf.find(id);
    if (work) this.open(work);
  }

  /** With a `secret`, that is what opens it from now on. */
  open(work: KeptWork, secret?: string): void {
    this.book = new Workbook(this.book.assignment, work);
    if (secret) this.book.lock(secret);
    this.#beside = this.isShared && isBlank(work) && this.#shelf.hasUnreadable(work.pupil);
    this.trouble = this.#standing;
    this.save("now");
  }

  /** A hand-in's work, with whatever more of it there is here. Throws for any other text. */
  carriedIn(text: string): KeptWork {
    const { assignment, work } = this.book;
    const carried = handedIn(text, assignment);
    if (this.platform && work.pupil && nameKey(carried.pupil) !== nameKey(work.pupil))
      throw new Error("This hand-in is not by the pupil whom the platform names.");
    const isOpen = this.platform ? !isBlank(work) : work.id === carried.id;
    const own = isOpen ? work : this.isShared && this.#shelf.find(carried.id);
    return own ? merged(own, carried, assignment) : carried;
  }

  /** Takes over what another tab or element has made of this work, and says whether any has. */
  follow(): boolean {
    const { assignment, work } = this.book;
    const theirs = this.place !== "preview" && work.pupil && this.#shelf.changed(work.id);
    if (!theirs || theirs.revision <= work.revision) return false;
    this.book = new Workbook(assignment, { ...theirs, step: work.step });
    return true;
  }

  save(when: "now" | "soon"): void {
    const { platform, book } = this;
    if (this.place === "preview" || !book.work.pupil) return;
    const kept = this.#shelf.save(book.work, platform?.pupilId || book.work.pupil);
    if (!platform) {
      this.trouble = kept ? this.#standing : "notKept";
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

  handIn(): void {
    this.book.handIn();
    this.platform?.report(this.book);
    this.save("now");
  }

  /** The page is going, perhaps for good. */
  leave(forGood: boolean): void {
    if (forGood) this.platform?.report(this.book);
    if (this.platform) this.save("now");
    if (forGood) this.platform?.finish();
  }

  get #standing(): Trouble | undefined {
    if (this.#beside) return "unreadable";
    return this.place === "platform" && !this.platform ? "noPlatform" : undefined;
  }

  /** The platform decides whether there is work; this browser may have more of it than fits there. */
  #resumed(platform: Platform, assignment: Assignment): KeptWork | undefined {
    const suspended = resume(platform.suspendData, assignment);
    const local = suspended && this.#shelf.find(suspended.id);
    return local && local.revision >= suspended.revision ? local : suspended;
  }
}
