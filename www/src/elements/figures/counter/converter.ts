import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { places, readCount } from "../../../core/extras";
import { field, onValue } from "../../../kit/controls/fields";
import { badOption } from "../../../kit/element/option-values";
import type { Context } from "../frame/context";
import type { FigureSpeaker } from "../words";

const BASES = [2, 3, 10, 60];
const MOST = 2n ** 128n - 1n;

/** In figures while that is short, then as a power. */
export function placeValue(
  speaker: FigureSpeaker,
  base: number,
  place: number,
  value: bigint,
): unknown {
  return value < 10_000n ? speaker.number(value) : html`${base}<sup>${place}</sup>`;
}

function written({ speaker }: Context, number: bigint, base: number): TemplateResult {
  const digits = places(number, base, 1).map(
    ({ digit, value }, place) => html`<li class=${digit ? "" : "zero"}>
      <b class="inset">${digit}</b><span class="worth note">×${placeValue(speaker, base, place, value)}</span>
    </li>`,
  );
  return html`<dt class="note">${speaker.say("counterBase", { base })}</dt><dd><ol class="places cluster" dir="ltr">${digits.reverse()}</ol></dd>`;
}

/** Any number in four bases: what the visitor types, else the `number` option, else the count. */
export class Converter {
  #typed: string | undefined;
  #option = "";

  draw(context: Context, count: bigint): TemplateResult {
    const { speaker } = context;
    const option = context.option("number");
    if (option && readCount(option, MOST) === undefined) {
      throw badOption("number", option, `use a whole number from 0 to ${MOST}`);
    }
    if (option !== this.#option) [this.#typed, this.#option] = [undefined, option];
    const text = this.#typed ?? option;
    const number = text.trim() ? readCount(text, MOST) : count;
    const input = html`<input
      type="text"
      dir="ltr"
      inputmode="numeric"
      placeholder=${speaker.number(count)}
      aria-invalid=${number === undefined}
      .value=${live(text)}
      @input=${onValue((typed) => context.redraw(() => (this.#typed = typed)))}
    >`;
    return html`<div class="converter">
      ${field(speaker.say("counterNumber"), input)}
      <p class="warning" role="status">${number === undefined ? speaker.say("badMoveNumber", { length: MOST }) : nothing}</p>
      ${number === undefined ? nothing : html`<dl>${BASES.map((base) => written(context, number, base))}</dl>`}
    </div>`;
  }
}
