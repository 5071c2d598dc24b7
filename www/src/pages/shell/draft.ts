// A builder's draft. Its address is the whole design, so a bookmark opens as it was made.

import { pageAddress } from "../../kit/address/page";
import { type NearMiss, type Options, readAddress, type Vocabulary } from "../../kit/address/read";
import { entriesOf, fragmentOf, type Values } from "../../kit/address/write";
import { Store } from "../../kit/store";

const RETRY_MILLISECONDS = 1000;

/** How one builder's choices stand in an address. `page` is always the builder's own language. */
export interface Form<Choices> extends Vocabulary {
  /** Fills in what is missing, and throws if the values are damaged. */
  read(values: Options): Choices;
  write(choices: Choices): Values;
}

/** What an address from outside held. */
export interface Arrival {
  given: Options;
  nearMisses: NearMiss[];
  damaged: boolean;
}

/** Each entry of the history has one as its state, which a bookmark has not. The tab keeps the latest. */
interface Version {
  values: Options;
  /** The same for the entries that are steps of one design. */
  design: number;
  /** The names of the values that were set outside any step. They come along on Back and Forward. */
  edited: string[];
}

function isVersion(stored: unknown): stored is Version {
  const { values, design, edited } = Object(stored);
  if (typeof design !== "number" || !Array.isArray(edited) || !values) return false;
  return [...edited, ...Object.values(values)].every((text) => typeof text === "string");
}

function readVersion(stored: unknown): Version {
  if (!isVersion(stored)) throw new TypeError("This is no draft.");
  return stored;
}

const newDesign = (values: Options): Version => ({ values, design: Math.random(), edited: [] });
const hasDesign = (given: Options): boolean => Object.keys(given).some((name) => name !== "page");
const present = (values: Values): Options => Object.fromEntries(entriesOf(values));

export class Draft<Choices> {
  choices!: Choices;
  /** Until the next change. */
  arrival: Arrival | undefined;
  readonly #form: Form<Choices>;
  readonly #store: Store<Version>;
  #version!: Version;
  #retry: ReturnType<typeof setTimeout> | undefined;

  /** `followed` hears of a change that came from the address. */
  constructor(key: string, form: Form<Choices>, followed: () => void) {
    this.#form = form;
    this.#store = new Store({ key, lifetime: "tab", version: 1, read: readVersion });
    this.#follow(this.#store.load());
    addEventListener("hashchange", () => {
      if (this.#isShown(this.#version)) return;
      this.#follow(this.#version);
      followed();
    });
    // While the browser had this page put aside, another entry may have gone on with the draft.
    addEventListener("pageshow", ({ persisted }) => {
      if (!persisted) return;
      this.#follow(this.#store.load() ?? this.#version);
      followed();
    });
  }

  /** A change that Back leaves alone. */
  edit(changes: Partial<Choices>): void {
    const changed = this.#take({ ...this.choices, ...changes });
    this.#version.edited = [...new Set([...this.#version.edited, ...changed])];
    this.#write("replaceState");
  }

  /** A change that Back undoes, while it keeps the edits made since. */
  step(changes: Partial<Choices>): void {
    const changed = this.#take({ ...this.choices, ...changes });
    this.#version.edited = this.#version.edited.filter((name) => !changed.includes(name));
    if (changed.length > 0) this.#write("pushState");
  }

  /** Another design, from which Back returns to this one as it is. Says whether they differ. */
  open(choices: Choices): boolean {
    if (this.#take(choices).length === 0) return false;
    this.#version = newDesign(this.#version.values);
    this.#write("pushState");
    return true;
  }

  /** Returns the names of the values that change. */
  #take(choices: Choices): string[] {
    const [before, values] = [this.#version.values, present(this.#form.write(choices))];
    this.choices = choices;
    this.arrival = undefined;
    this.#version = { ...this.#version, values };
    return Object.keys({ ...before, ...values }).filter((name) => before[name] !== values[name]);
  }

  #isShown({ values }: Version): boolean {
    return fragmentOf(values) === location.hash;
  }

  #follow(last: Version | undefined): void {
    clearTimeout(this.#retry);
    const entry = [history.state, last].filter(isVersion).find((own) => this.#isShown(own));
    const arrival: Arrival = { given: {}, nearMisses: [], damaged: false };
    try {
      this.#version = entry ? returningTo(entry, last) : this.#arriveAfter(last, arrival);
      this.#take(this.#form.read(this.#version.values));
      // An untouched start is not kept: the next visit may ask for it in another language.
      this.#write("replaceState", !!(entry ?? last) || hasDesign(arrival.given));
    } catch {
      // The address stays as it is, so that it can be mended.
      arrival.damaged = true;
      this.#version = newDesign({});
      this.#take(this.#form.read(present({ page: arrival.given.page })));
    }
    this.arrival = arrival;
  }

  #arriveAfter(last: Version | undefined, arrival: Arrival): Version {
    const { query, fragment, nearMisses } = readAddress(pageAddress(), this.#form);
    const given = { ...query, ...fragment };
    Object.assign(arrival, { given, nearMisses });
    // An option in the query could never be cleared again.
    if (hasDesign(query)) history.replaceState(null, "", location.pathname + location.hash);
    if (!last || hasDesign(given)) return newDesign(given);
    // The way back from another tab of the builder names only the language.
    const edited = [...new Set([...last.edited, ...Object.keys(given)])];
    return { ...last, values: { ...last.values, ...given }, edited };
  }

  #write(how: "pushState" | "replaceState", keeps = true): void {
    const address = fragmentOf(this.#version.values);
    if (keeps) this.#store.save(this.#version);
    // After too many calls Safari throws, and Chromium does nothing. A fast typist makes that many.
    try {
      history[how](this.#version, "", address);
    } catch {
      location[how === "pushState" ? "assign" : "replace"](address);
    }
    clearTimeout(this.#retry);
    if (location.hash === address && history.state) return;
    const again = location.hash === address ? "replaceState" : how;
    this.#retry = setTimeout(() => this.#write(again), RETRY_MILLISECONDS);
  }
}

function returningTo(entry: Version, last: Version | undefined): Version {
  if (entry.design !== last?.design) return entry;
  const edits = Object.fromEntries(last.edited.map((name) => [name, last.values[name]]));
  return { ...last, values: present({ ...entry.values, ...edits }) };
}
