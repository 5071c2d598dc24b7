// Keeps each pupil's work in this browser. Only the tab remembers whose turn it is, so a reload
// goes on, and whoever opens the assignment anew is asked for a name.

import { type Assignment, idOf } from "../../../coursework/format/assignment";
import { type KeptWork, nameKey, readKeptWork, storedWork } from "../../../coursework/format/work";

/** Blocked, full or damaged storage must never stop the work. */
function attempt<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export class BrowserStore {
  readonly #prefix: string;
  readonly #steps: number;
  /** What the storage would not take lasts at least as long as the page. */
  readonly #unsaved = new Map<string, KeptWork>();

  /** Work that a platform has named is kept apart from work that anyone may open by name. */
  constructor(assignment: Assignment, owner: "assignment" | "platform") {
    this.#prefix = `ionah-${owner}:${idOf(assignment)}`;
    this.#steps = assignment.steps.length;
  }

  get present(): string {
    return attempt(() => sessionStorage.getItem(this.#prefix)) ?? "";
  }

  set present(name: string) {
    attempt(() => sessionStorage.setItem(this.#prefix, name));
  }

  keyOf(name: string): string {
    return `${this.#prefix}:${nameKey(name)}`;
  }

  open(name: string): KeptWork | undefined {
    const key = this.keyOf(name);
    const read = (): KeptWork =>
      readKeptWork(JSON.parse(localStorage.getItem(key) ?? ""), this.#steps);
    return this.#unsaved.get(key) ?? attempt(read);
  }

  /** Says whether the work will survive a reload. */
  save(name: string, work: KeptWork): boolean {
    const key = this.keyOf(name);
    this.#unsaved.set(key, work);
    attempt(() => {
      localStorage.setItem(key, JSON.stringify(storedWork(work)));
      this.#unsaved.delete(key);
    });
    return !this.#unsaved.has(key);
  }
}
