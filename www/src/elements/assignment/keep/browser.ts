// Keeps each pupil's work in this browser. Only the tab remembers whose turn it is, so a reload
// goes on, and whoever opens the assignment anew is asked for a name.

import { type Assignment, idOf } from "../../../coursework/format/assignment";
import { textOf } from "../../../coursework/format/checks";
import { type KeptWork, nameKey, readKeptWork } from "../../../coursework/format/work";

import { Store } from "../../../kit/store";

export class BrowserStore {
  readonly #prefix: string;
  readonly #steps: number;
  readonly #present: Store<{ name: string }>;
  readonly #stores = new Map<string, Store<KeptWork>>();

  /** Work that a platform has named is kept apart from work that anyone may open by name. */
  constructor(assignment: Assignment, owner: "assignment" | "platform") {
    this.#prefix = `ionah-${owner}:${idOf(assignment)}`;
    this.#steps = assignment.steps.length;
    const read = (stored: unknown): { name: string } => ({
      name: textOf(Object(stored).name, "The name"),
    });
    this.#present = new Store({ key: this.#prefix, lifetime: "tab", version: 1, read });
  }

  get present(): string {
    return this.#present.load()?.name ?? "";
  }

  set present(name: string) {
    this.#present.save({ name });
  }

  of(name: string): Store<KeptWork> {
    const key = `${this.#prefix}:${nameKey(name)}`;
    const read = (stored: unknown): KeptWork => readKeptWork(stored, this.#steps);
    const store =
      this.#stores.get(key) ?? new Store({ key, lifetime: "browser", version: 1, read });
    this.#stores.set(key, store);
    return store;
  }
}
