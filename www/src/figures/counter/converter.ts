import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { onValue } from "../../common/fields";
import { badOption } from "../../common/option-values";
import type { Scene } from "../frame/scene";
import { field } from "../parts/controls";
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

function written({ core, speaker }: Scene, number: bigint, base: number): TemplateResult {
  const places = core.places(number, base, 1).map(
    ([digit, value], place) => html`<li class=${digit ? "" : "zero"}>
      <b>${digit}</b><span class="worth">×${placeValue(speaker, base, place, value)}</span>
    </li>`,
  );
  return html`<dt>${speaker.say("counterBase", { base })}</dt><dd><ol class="places">${places.reverse()}</ol></dd>`;
}

/** Any number in four bases: what the visitor types, else the `number` option, else the count. */
export class Converter {
  #typed: string | undefined;
  #option = "";

  draw(scene: Scene, count: bigint): TemplateResult {
    const { core, speaker } = scene;
    const option = scene.option("number");
    if (option && core.readCount(option, MOST) === undefined) {
      throw badOption("number", option, `use a whole number from 0 to ${MOST}`);
    }
    if (option !== this.#option) [this.#typed, this.#option] = [undefined, option];
    const text = this.#typed ?? option;
    const number = text.trim() ? core.readCount(text, MOST) : count;
    const input = html`<input
      type="text"
      inputmode="numeric"
      placeholder=${speaker.number(count)}
      aria-invalid=${number === undefined}
      .value=${live(text)}
      @input=${onValue((typed) => scene.redraw(() => (this.#typed = typed)))}
    >`;
    return html`<div class="converter">
      ${field(speaker.say("counterNumber"), input)}
      <p class="warning" role="status">${number === undefined ? speaker.say("badMoveNumber", { length: MOST }) : nothing}</p>
      ${number === undefined ? nothing : html`<dl>${BASES.map((base) => written(scene, number, base))}</dl>`}
    </div>`;
  }
}
