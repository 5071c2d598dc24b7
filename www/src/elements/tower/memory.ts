import { Exhibit, type Happening, type Snapshot } from "../../core/tower";
import { Store } from "../../kit/store";
import { among, type Session } from "./session";

/** Past this many characters, a script's run of moves is saved once, at its end. */
const LONG_SNAPSHOT = 20_000;

/** A game of another puzzle counts as unreadable, so each is kept beside the others. */
function storeFor({ exhibit, settings }: Session): Store<Snapshot> {
  const puzzle = exhibit.puzzle();
  const read = (stored: unknown): Snapshot => {
    const trial = new Exhibit(puzzle);
    try {
      trial.apply({ type: "restore", snapshot: stored }, 0);
      return Object(stored);
    } finally {
      trial.free();
    }
  };
  return new Store({ key: `ionah:${settings.remember}`, lifetime: "browser", version: 2, read });
}

/** Keeps a game in this browser under the name that `remember` gives. */
export class Memory {
  #session: Session | undefined;
  #store: Store<Snapshot> | undefined;
  /** The game as it was last saved or taken up. */
  #known = "";
  #waiting: { moved: boolean } | undefined;

  /** Without `resume`, a kept game counts as this one only if it has the same moves. */
  attach(session: Session, resume: boolean): void {
    this.#flush();
    this.#session = session;
    this.#store =
      session.settings.remember && !session.settings.forget ? storeFor(session) : undefined;
    session.unkept = this.#store?.failing ?? false;
    if (!this.#store) return;
    const kept = this.#store.load();
    const { start, moves } = session.exhibit.snapshot();
    if (kept && resume) session.prepare({ type: "restore", snapshot: kept });
    else if (kept?.start !== start || kept.moves !== moves) this.#store = storeFor(session);
    this.#known = JSON.stringify(session.exhibit.snapshot());
  }

  hear(happenings: readonly Happening[]): void {
    if (!this.#store || !among(happenings, "recorded")) return;
    if (!this.#waiting && this.#known.length > LONG_SNAPSHOT) queueMicrotask(() => this.#flush());
    this.#waiting = { moved: this.#waiting?.moved || among(happenings, "moved") };
    if (this.#known.length <= LONG_SNAPSHOT) this.#flush();
  }

  /** Only a move, or `replace`, takes the place of a game that another tab has saved. */
  save(replace: boolean): void {
    const [session, store] = [this.#session, this.#store];
    if (!session || !store) return;
    const snapshot = session.exhibit.snapshot();
    const text = JSON.stringify(snapshot);
    if (text === this.#known && !replace) return;
    this.#known = text;
    if (!replace && store.outdated) return;
    // Where the moves have no room, the position and the count may.
    const unkept = !store.save(snapshot) && !store.save(session.exhibit.snapshot(0));
    if (unkept === session.unkept) return;
    session.unkept = unkept;
    if (unkept) session.announcement = [...session.announcement, ["notKept"]];
  }

  forget(): void {
    this.#waiting = undefined;
    this.#store?.remove();
  }

  #flush(): void {
    const waiting = this.#waiting;
    this.#waiting = undefined;
    if (waiting) this.save(waiting.moved);
  }
}
