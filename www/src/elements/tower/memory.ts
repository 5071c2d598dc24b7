import type { Happening } from "../../core/tower";
import { among, type Session } from "./session";
import { restoring, snapshotOf } from "./snapshot";

/** Past this many characters, a script's run of moves is saved once, at its end. */
const LONG_SNAPSHOT = 20_000;

/** Says whether it worked. Blocked, full or damaged storage must never stop play. */
function attempt(use: (storage: Storage) => void): boolean {
  try {
    use(localStorage);
    return true;
  } catch {
    return false;
  }
}

/** Keeps a game in this browser under the name that `remember` gives. */
export class Memory {
  #session: Session | undefined;
  #key = "";
  /** The game as it was last saved or taken up. */
  #known = "";
  /** What this game last read or wrote. Anything else is another tab's or puzzle's. */
  #own: string | undefined;
  #waiting: { moved: boolean } | undefined;

  attach(session: Session, resume: boolean): void {
    const { remember } = session.settings;
    this.#flush();
    this.#session = session;
    this.#key = remember && `ionah:${remember}`;
    this.#own = undefined;
    session.unkept = false;
    if (!this.#key) return;
    session.unkept = !attempt((storage) => {
      const kept = storage.getItem(this.#key);
      if (!resume || !kept) return;
      if (attempt(() => session.prepare(restoring(kept)))) this.#own = kept;
    });
    this.#known = snapshotOf(session.exhibit);
  }

  hear(happenings: readonly Happening[]): void {
    if (!this.#key || !among(happenings, "recorded")) return;
    if (!this.#waiting && this.#known.length > LONG_SNAPSHOT) queueMicrotask(() => this.#flush());
    this.#waiting = { moved: this.#waiting?.moved || among(happenings, "moved") };
    if (this.#known.length <= LONG_SNAPSHOT) this.#flush();
  }

  /** Only a move, or `replace`, takes the place of a game that is not this one. */
  save(replace: boolean): void {
    const session = this.#session;
    if (!session || !this.#key) return;
    const snapshot = snapshotOf(session.exhibit);
    if (snapshot === this.#known && !replace) return;
    this.#known = snapshot;
    const write = (text: string): boolean =>
      attempt((storage) => {
        const kept = storage.getItem(this.#key);
        if (!replace && kept !== null && kept !== this.#own) return;
        storage.setItem(this.#key, text);
        this.#own = text;
      });
    // Where the moves have no room, the position and the count may.
    const unkept = !write(snapshot) && !write(snapshotOf(session.exhibit, 0));
    if (unkept === session.unkept) return;
    session.unkept = unkept;
    if (unkept) session.announcement = [...session.announcement, ["notKept"]];
  }

  forget(): void {
    this.#waiting = undefined;
    if (this.#key) attempt((storage) => storage.removeItem(this.#key));
  }

  #flush(): void {
    const waiting = this.#waiting;
    this.#waiting = undefined;
    if (waiting) this.save(waiting.moved);
  }
}
