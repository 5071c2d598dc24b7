// Keeps every pupil's work on one assignment in this browser.

import { type Assignment, idOf } from "../../../coursework/format/assignment";
import { type KeptWork, nameKey, readKeptWork, storedWork } from "../../../coursework/format/work";
import { Store } from "../../../kit/store";
import { keptIn } from "./carry";

/** Between a name and the number of a further piece of work under it. No name holds one. */
const FURTHER = "\t";

/** Fires `change` at each save: a page gets no `storage` event for its own. */
export const shelves = new EventTarget();

export class Shelf {
  readonly #assignment: Assignment;
  readonly #prefix: string;
  /** They hold what the browser would not take. */
  readonly #stores = new Map<string, Store<object>>();
  /** Where each piece of work was last seen, by its id. */
  readonly #keys = new Map<string, string>();

  /** Work that a platform has named is kept apart from work that pupils open themselves. */
  constructor(assignment: Assignment, owner: "assignment" | "platform") {
    this.#assignment = assignment;
    this.#prefix = `ionah-${owner}:${idOf(assignment).replaceAll(":", "%3A")}:`;
  }

  /** The latest first. */
  under(name: string): KeptWork[] {
    const works = this.#keysUnder(name).flatMap((key) => this.#load(key) ?? []);
    return works.sort((one, other) => Date.parse(other.at) - Date.parse(one.at));
  }

  /** Whether the name has work that is damaged, or a later release's. */
  hasUnreadable(name: string): boolean {
    return this.#keysUnder(name).some((key) => !this.#load(key));
  }

  /** The work, if something else has written or moved it since this shelf did. */
  changed(id: string): KeptWork | undefined {
    const last = this.#keys.get(id) ?? "";
    const asItWas = this.#allKeys().includes(last) && !this.#store(last).outdated;
    return asItWas ? undefined : this.find(id);
  }

  find(id: string): KeptWork | undefined {
    const last = this.#keys.get(id);
    for (const key of [...(last ? [last] : []), ...this.#allKeys()]) {
      const work = this.#load(key);
      if (work?.id === id) return work;
    }
    this.#keys.delete(id);
    return undefined;
  }

  /** Says whether it will outlast the page. Work that has been renamed moves. */
  save(work: KeptWork, name: string): boolean {
    const old = this.#keys.get(work.id);
    const key = old && this.#isUnder(old, name) ? old : this.#freeKey(name);
    const kept = this.#store(key).save(storedWork(work, this.#assignment.steps));
    this.#keys.set(work.id, key);
    if (kept && old && old !== key) {
      this.#store(old).remove();
      this.#stores.delete(old);
    }
    shelves.dispatchEvent(new Event("change"));
    return kept;
  }

  #allKeys(): string[] {
    const unsaved = [...this.#stores].flatMap(([key, store]) => (store.failing ? [key] : []));
    return [...new Set([...unsaved, ...Store.keys("browser", this.#prefix)])];
  }

  #isUnder(key: string, name: string): boolean {
    return key.split(FURTHER)[0] === this.#prefix + nameKey(name);
  }

  #keysUnder(name: string): string[] {
    return this.#allKeys().filter((key) => this.#isUnder(key, name));
  }

  #freeKey(name: string): string {
    const [taken, first] = [this.#keysUnder(name), this.#prefix + nameKey(name)];
    let key = first;
    for (let number = 2; taken.includes(key); number++) key = first + FURTHER + number;
    return key;
  }

  #store(key: string): Store<object> {
    const read = (stored: unknown): object => {
      readKeptWork(stored);
      return Object(stored);
    };
    const store =
      this.#stores.get(key) ?? new Store({ key, lifetime: "browser", version: 1, read });
    this.#stores.set(key, store);
    return store;
  }

  #load(key: string): KeptWork | undefined {
    const stored = this.#store(key).load();
    const work = stored && keptIn(stored, this.#assignment);
    if (work) this.#keys.set(work.id, key);
    return work;
  }
}
