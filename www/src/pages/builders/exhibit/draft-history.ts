// The draft lives in the address. Back undoes a step, such as a starting point, and nothing else:
// whatever was typed or set since then comes along.

import { fragmentOf } from "../../../kit/address/write";
import { keepInTab, keptInTab } from "../../../kit/tab-storage";
import { type Draft, draftIn, type Opened, SET_ASIDE } from "./draft";

const KEY = "ionah-builder:exhibit";
const MAX_STEPS = 100;

/** It is kept in the tab, so it also survives a reload and a visit to another page of the builder. */
interface Trail {
  /** The fragment that was written last. */
  here: string;
  /** The fragments of the history's other entries. */
  others: string[];
  /** The choices made outside any step. Null is one that was cleared. */
  edits: Record<string, string | null>;
}

export class DraftHistory {
  draft: Draft = {};
  /** What reading the address has found, until the next change. */
  opened: Opened | undefined;
  readonly #trail: Trail = keptInTab<Trail>(KEY) ?? { here: "", others: [], edits: {} };

  constructor(changed: () => void) {
    this.#follow(true);
    addEventListener("hashchange", () => {
      if (location.hash === this.#trail.here) return;
      this.#follow(false);
      changed();
    });
  }

  edit(choices: Draft): void {
    for (const [name, value] of Object.entries(choices)) this.#trail.edits[name] = value ?? null;
    this.#write({ ...this.draft, ...choices }, "replace");
  }

  step(choices: Draft): void {
    const { edits } = this.#trail;
    for (const name of Object.keys(choices)) delete edits[name];
    for (const name of SET_ASIDE) if (choices[name]) edits[name] = choices[name];
    this.#leave();
    this.#write({ ...this.draft, ...choices }, "assign");
  }

  #follow(loading: boolean): void {
    const trail = this.#trail;
    const opened = draftIn(location.href);
    let { draft } = opened;
    if (trail.others.includes(location.hash)) {
      const edits = Object.entries(trail.edits).map(([name, value]) => [name, value ?? undefined]);
      draft = { ...draft, ...Object.fromEntries(edits) };
    } else if (loading && !opened.hasDesign) {
      const kept = draftIn(trail.here).draft;
      draft = { ...kept, page: draft.page ?? kept.page };
      trail.edits.page = draft.page ?? null;
    } else if (location.hash !== trail.here) {
      trail.edits = {};
    }
    // An option in the query could never be cleared again.
    if (draftIn(location.search).hasDesign) history.replaceState(null, "", location.pathname);
    if (location.hash !== trail.here) this.#leave();
    this.#write(draft, "replace");
    this.opened = opened;
  }

  #leave(): void {
    const { here, others } = this.#trail;
    if (here) this.#trail.others = [...others, here].slice(-MAX_STEPS);
  }

  #write(draft: Draft, how: "assign" | "replace"): void {
    this.draft = draft;
    this.opened = undefined;
    // Not `history.replaceState`, which Safari lets a fast typist call too seldom.
    location[how](fragmentOf(draft));
    this.#trail.here = location.hash;
    keepInTab(KEY, this.#trail);
  }
}
