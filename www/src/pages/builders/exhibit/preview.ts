import type { IonahTower, OptionFault } from "../../../api/tower";
import { TOWER } from "../../../core/vocabulary";
import { type Options, readAddress } from "../../../kit/address/read";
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

  constructor(listener: PreviewListener) {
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
    setAttributes(this.tower, { ...options, remember: undefined, link });
  }

  #shared(): Options | undefined {
    if (!this.tower.state) return undefined;
    return { lang: "en", ...readAddress(this.tower.share(), TOWER).fragment };
  }
}
