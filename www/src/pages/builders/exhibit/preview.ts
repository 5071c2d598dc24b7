import type { IonahTower, OptionFault } from "../../../api/tower";
import { TOWER } from "../../../core/vocabulary";
import { type Options, readAddress } from "../../../kit/address/read";
import { fragmentOf } from "../../../kit/address/write";
import { setAttributes } from "../../../kit/files/markup";
import type { Choices } from "./choices";

/** What the exhibit's own menus can change. */
const IN_MENUS = ["kind", "disks", "bases", "mode", "algorithm", "lang"] as const;

export interface PreviewListener {
  /** The exhibit has a new fault or start. */
  settled(): void;
  /** The teacher has used one of the exhibit's menus. */
  chose(choices: Choices): void;
}

/**
 * The live exhibit, which is also the judge of its options. It is only listened to: asking for its
 * state would make it finish a long search at once.
 */
export class Preview {
  readonly tower: IonahTower = document.createElement("ionah-tower");
  fault: OptionFault | undefined;
  /** The position that it begins with. */
  start: string | undefined;
  /** The options to hand out. None while a scramble that must not be told is being searched. */
  handedOut: Choices | undefined;
  #shown: string | undefined;
  readonly #settled: () => void;

  constructor(listener: PreviewListener) {
    this.#settled = listener.settled;
    const hear = (fault: OptionFault | undefined, start: string | undefined): void => {
      if (fault || this.fault || start !== this.start) queueMicrotask(listener.settled);
      Object.assign(this, { fault, start });
    };
    this.tower.addEventListener("ionah-error", ({ detail }) => hear(detail, undefined));
    this.tower.addEventListener("ionah-change", ({ detail: { state } }) => {
      const begun = state.mode === "play" ? state.moveCount > 0 : state.at !== "0";
      hear(undefined, begun ? this.start : state.position);
    });
    // A menu fires "input" before the exhibit hears its "change".
    this.tower.addEventListener("input", (event) => {
      if (!(event.composedPath()[0] instanceof HTMLSelectElement)) return;
      const before = this.#shared();
      setTimeout(() => {
        const after = this.#shared();
        if (!before || !after) return;
        const changed = IN_MENUS.filter((name) => after[name] !== before[name]);
        listener.chose(Object.fromEntries(changed.map((name) => [name, after[name]])));
      });
    });
  }

  show(options: Choices, link: string): void {
    // The teacher's own tries are no game to keep.
    setAttributes(this.tower, { ...options, remember: undefined, forget: "", link });
    const shown = fragmentOf(options);
    if (shown === this.#shown) return;
    this.#shown = shown;
    // A scramble's distance is the fewest moves, so with no help its position goes out instead.
    const tells = options.help === "none" && options.scramble && options.mode !== "watch";
    this.handedOut = tells ? undefined : options;
    if (!tells) return;
    void this.tower.ready.then(() => {
      const puzzle = shown === this.#shown && this.tower.puzzle;
      if (!puzzle) return;
      const { lang, scramble, seed, ...rest } = options;
      this.handedOut = { ...rest, start: puzzle.start, goal: puzzle.goal, lang };
      this.#settled();
    });
  }

  #shared(): Options | undefined {
    if (!this.tower.state) return undefined;
    return { lang: "en", ...readAddress(this.tower.share(), TOWER).fragment };
  }
}
