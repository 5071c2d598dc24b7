import type { IonahStation } from "../../../api/station";
import type { OptionFault } from "../../../api/tower";
import { readFlag } from "../../../kit/element/option-values";
import { setAttributes } from "../../../kit/files/markup";
import { attributesOf, type Choices, type Slot, textsOf } from "./choices";
import { logoOf } from "./logo";

/** The live station, at a real screen's size and scaled to fit. It also judges the options. */
export class Preview {
  readonly screen: HTMLElement = document.createElement("div");
  readonly station: IonahStation = document.createElement("ionah-station");
  readonly #logo = Object.assign(new Image(), { slot: "logo" });
  #fault: OptionFault | undefined;

  constructor() {
    this.screen.className = "wall";
    this.screen.append(this.station);
    this.station.addEventListener("ionah-error", ({ detail }) => {
      this.#fault = detail;
    });
    new ResizeObserver(() => {
      const scale = this.screen.clientWidth / this.station.offsetWidth;
      this.screen.style.setProperty("--scale", String(scale));
    }).observe(this.screen);
  }

  /** Returns the station's complaint, if it has one. Trying it here counts no visits. */
  show(draft: Choices): OptionFault | undefined {
    setAttributes(this.station, { ...attributesOf(draft), usage: undefined });
    this.screen.style.setProperty("--ionah-accent", draft.accent);
    this.screen.classList.toggle("upright", readFlag(draft.upright));
    const logo = logoOf(draft);
    if (logo && this.#logo.src !== logo) this.#logo.src = logo;
    this.#logo.classList.toggle("plate", readFlag(draft.plate));
    this.#logo.alt = draft.museum ?? "";
    const texts = textsOf(draft).map(({ slot, lang, words }) =>
      Object.assign(document.createElement("p"), { slot, lang, textContent: words }),
    );
    this.station.replaceChildren(...(logo ? [this.#logo] : []), ...texts);
    return this.station.state ? undefined : this.#fault;
  }

  /** Turns to where this text stands. */
  turnTo(slot: Slot, lang?: string): void {
    const scene = slot === "welcome" ? "home" : slot;
    if (this.station.state) this.station.show(lang ? { scene, lang } : { scene });
  }
}
