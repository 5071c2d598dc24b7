import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { weigh } from "../../../core/extras";
import { button } from "../../../kit/controls/button";
import { field, onValue } from "../../../kit/controls/fields";
import { icon } from "../../../kit/controls/icons";
import { strong } from "../../../kit/words/strong";
import type { Context } from "../frame/context";
import { loads } from "./loads";
import { scales } from "./scales";

/** By side, from -1: beside the load, off the balance, opposite the load. */
const SIDES = [
  { name: "balanceLeft", hint: "balanceHintLeft", digit: "−1" },
  { name: "balanceOff", hint: "balanceHintOff", digit: "0" },
  { name: "balanceRight", hint: "balanceHintRight", digit: "+1" },
] as const;

/** The puzzle with one set of weights: where each lies, and what the beam says to it. */
export class Weighing {
  readonly #weights: readonly number[];
  #sides: number[];
  /** The load for which a hint was asked, until a weight is moved. */
  #hinted: number | undefined;

  constructor(weights: readonly number[]) {
    this.#weights = weights;
    this.#sides = weights.map(() => 0);
  }

  /** Without `setLoad` the load is not the visitor's to choose. */
  draw(context: Context, load: number, setLoad?: (load: number) => void): TemplateResult {
    const { speaker } = context;
    const [weights, sides] = [Uint16Array.from(this.#weights), Int8Array.from(this.#sides)];
    const { reading = 0, nearest = null, ways = [] } = weigh(weights, sides, load) ?? {};
    const hint = (): void => context.redraw(() => (this.#hinted = load));
    const ternary = ways.every((count) => count === 1);
    return html`<div class="bench cluster">
      ${scales(load, this.#weights, this.#sides, reading)}
      <div class="hands stack">
        <p class="verdict" role="status">${this.#verdict(context, load, reading, nearest)}</p>
        <div class="weights" dir="ltr">${this.#weights.map((_, index) => this.#switch(context, index)).reverse()}</div>
        <p class="caption reading">${speaker.parts(ternary ? "balanceTernary" : "balanceDigits", { digits: this.#digits() }, (_, digits) => html`<b dir="ltr">${digits}</b>`)}</p>
        <div class="controls" part="controls">
          ${setLoad ? field(speaker.say("balanceLoad", { load }), html`<input type="range" dir="ltr" min="1" max=${Math.max(ways.length, load)} .value=${live(String(load))} @input=${onValue((value) => setLoad(Number(value)))}>`) : nothing}
          ${button({ icon: "hint", shows: "always", label: speaker.say("hint"), enabled: reading !== load, action: hint })}
          ${setLoad ? html`<button class="button primary" @click=${() => setLoad(load < ways.length ? load + 1 : 1)}>${speaker.say("balanceNext")}</button>` : nothing}
        </div>
      </div>
    </div>
    ${loads(context, ways, load)}`;
  }

  #digits(): string {
    return this.#sides
      .map((side) => SIDES[side + 1]?.digit)
      .reverse()
      .join("\u2002");
  }

  /** As in "9 − 3 − 1". */
  #sum(): string {
    const on = (side: number): number[] =>
      this.#weights.filter((_, index) => this.#sides[index] === side).reverse();
    return [on(1).join(" + "), ...on(-1)].join(" − ");
  }

  #verdict({ speaker }: Context, load: number, reading: number, nearest: number[] | null): unknown {
    if (load === 0 && reading === 0) return speaker.say("balanceNoLoad");
    if (reading === load) {
      return html`<span class="good">${speaker.say("balanceLevel")}${speaker.gap}<bdi>${load} = ${this.#sum()}</bdi></span>`;
    }
    if (this.#hinted !== load) {
      return speaker.say(reading < load ? "balanceLeftHeavy" : "balanceRightHeavy");
    }
    if (!nearest)
      return html`<span class="warning">${speaker.say("balanceNoWay", { load })}</span>`;
    const index = nearest.findLastIndex((side, each) => side !== this.#sides[each]);
    const { hint } = SIDES[(nearest[index] ?? 0) + 1] ?? SIDES[1];
    return speaker.parts(hint, { weight: this.#weights[index] ?? 0 }, strong);
  }

  /** Three radio buttons; the one that is chosen shows the weight itself. */
  #switch(context: Context, index: number): TemplateResult {
    const weight = this.#weights[index] ?? 0;
    const choices = SIDES.map(({ name }, place) => {
      const chosen = this.#sides[index] === place - 1;
      const move = (): void => {
        this.#sides[index] = place - 1;
        this.#hinted = undefined;
      };
      return html`<label title=${context.speaker.say(name)}>
        <input type="radio" name="weight-${index}" aria-label=${context.speaker.say(name)} .checked=${live(chosen)} @change=${() => context.redraw(move)}>
        <span aria-hidden="true">${chosen ? weight : place === 1 ? "·" : icon("back")}</span>
      </label>`;
    });
    return html`<div class="switch segments" role="radiogroup" aria-label=${context.speaker.say("balanceWeight", { weight })}>${choices}</div>`;
  }
}
