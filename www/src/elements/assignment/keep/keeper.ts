// Whose work is open, and where it is kept: in this browser, on a platform, or nowhere.

import type { Assignment } from "../../../coursework/format/assignment";
import { fingerprint } from "../../../coursework/format/code";
import {
  cleanName,
  freshWork,
  hasContent,
  isBlank,
  type KeptWork,
  MAX_NAME,
  nameKey,
} from "../../../coursework/format/work";
import { Store } from "../../../kit/store";
import { Workbook } from "../workbook";
import { Shelf } from "./browser";
import { handedIn, merged } from "./carry";
import { Platform } from "./scorm";
import { resume } from "./suspend";

/** A commit blocks the page, so a move or a typed letter waits for a pause of this long. */
const PAUSE = 10_000;
/** What is not confirmed is sent again after this long, then after twice as long, up to the last. */
const FIRST_RETRY = 3000;
const LAST_RETRY = 60_000;

export type Place = "browser" | "platform" | "preview";
export type Trouble =
  | "notKept"
  | "unreadable"
  | "noPlatform"
  | "platformFailed"
  | "platformFull"
  | "platformPreview"
  | "platformUnreadable";

export class Keeper {
  book: Workbook;
  trouble: Trouble | undefined;
  /** The pupil's other work in this browser, which the platform does not have. The latest first. */
  offered: KeptWork[] = [];
  readonly platform: Platform | undefined;
  readonly place: Place;
  readonly #shelf: Shelf;
  readonly #changed: () => void;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #retry = FIRST_RETRY;
  /** The open work was begun beside work that cannot be read. */
  #beside = false;
  /** The platform has work that cannot be read. */
  #damaged = false;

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
    this.offered = this.#shelf
      .under(this.#owner)
      .filter((other) => other.id !== work.id && !isBlank(other))
      .filter((other) => isBlank(work) || !this.#settled(other).load());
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
    this.offered = this.offered.filter(({ id }) => id !== work.id);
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
    const own = isOpen ? work : this.place !== "preview" && this.#shelf.find(carried.id);
    return own ? merged(own, carried, assignment) : carried;
  }

  /** Offered work joins the open work, or is left as it is. It returns only beside blank work. */
  settle(offered: KeptWork, taken: boolean): void {
    const { assignment, work } = this.book;
    this.offered = this.offered.filter((other) => other !== offered);
    this.#settled(offered).save({});
    if (!taken) return;
    const theirs = this.#shelf.find(offered.id) ?? offered;
    this.open(isBlank(work) ? theirs : { ...merged(work, theirs, assignment), id: work.id });
  }

  /** Takes over what another tab or element has made of this work, and says whether any has. */
  follow(): boolean {
    const { assignment, work } = this.book;
    const theirs = this.place !== "preview" && work.pupil && this.#shelf.changed(work.id);
    if (!theirs || theirs.revision <= work.revision) return false;
    this.book = new Workbook(assignment, { ...theirs, step: work.step });
    return true;
  }

  /** A page that is hidden or going saves "last". */
  save(when: "now" | "soon" | "last"): void {
    const { platform, book } = this;
    if (this.place === "preview" || !book.work.pupil) return;
    if (!platform) {
      this.trouble = this.#shelf.save(book.work, this.#owner) ? this.#standing : "notKept";
    } else {
      if (hasContent(book.work)) this.#shelf.save(book.work, this.#owner);
      if (when === "soon") this.#sendIn(PAUSE);
      else this.#send(platform, when === "last" || document.hidden);
    }
    this.#changed();
  }

  /** The network is back, or the page is in view again. */
  sendAgain(): void {
    if (this.platform?.runtime.isSettled === false) this.save("now");
  }

  handIn(): void {
    if (!this.platform?.isPreview) this.book.handIn();
    this.save("now");
  }

  /** The page is going, perhaps for good. */
  leave(forGood: boolean): void {
    if (this.platform) this.save("last");
    clearTimeout(this.#timer);
    if (forGood) this.platform?.runtime.finish();
  }

  get #owner(): string {
    return this.platform?.pupilId || this.book.work.pupil;
  }

  get #standing(): Trouble | undefined {
    const { platform } = this;
    if (!platform) {
      if (this.#beside) return "unreadable";
      return this.place === "platform" ? "noPlatform" : undefined;
    }
    if (platform.isPreview) return "platformPreview";
    if (platform.runtime.failed) return "platformFailed";
    if (platform.cut) return "platformFull";
    return this.#damaged && !hasContent(this.book.work) ? "platformUnreadable" : undefined;
  }

  #send(platform: Platform, away: boolean): void {
    clearTimeout(this.#timer);
    platform.save(this.book, away);
    this.trouble = this.#standing;
    const { isSettled } = platform.runtime;
    if (!isSettled && !away) this.#sendIn(this.#retry);
    this.#retry = isSettled ? FIRST_RETRY : Math.min(2 * this.#retry, LAST_RETRY);
  }

  #sendIn(delay: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save("now"), delay);
  }

  #settled({ id, revision }: KeptWork): Store<object> {
    return noteOf(`ionah-offered:${id}:${revision}`);
  }

  /** The platform says which work it is. This browser may have more of it, or a later state. */
  #resumed({ suspendData }: Platform, assignment: Assignment): KeptWork | undefined {
    const suspended = resume(suspendData, assignment);
    this.#damaged = !suspended && suspendData.trim() !== "";
    // The platform has one place for work, so what is there moves here before it is replaced.
    if (this.#damaged) noteOf(`ionah-unread:${fingerprint(suspendData)}`).save({ suspendData });
    const local = suspended && this.#shelf.find(suspended.id);
    if (!local) return suspended;
    const isAhead =
      local.revision >= suspended.revision && Date.parse(local.at) >= Date.parse(suspended.at);
    const handedIn = Math.max(local.handedIn, suspended.handedIn);
    return isAhead ? { ...local, handedIn } : merged(local, suspended, assignment);
  }
}

function noteOf(key: string): Store<object> {
  return new Store({ key, lifetime: "browser", version: 1, read: Object });
}
