import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { places, readWeights } from "../../../core/extras";
import { field, onValue } from "../../../kit/controls/fields";
import type { Context, Drawing } from "../frame/context";
import { Figure, figureOptions, figureSheets } from "../frame/figure";
import { readWhole } from "../frame/options";
import type { Subject } from "../frame/subject";
import { tooTall } from "../parts/text";
import styles from "./balance.css";
import { Weighing } from "./weighing";

const MOST_WEIGHTS = 6;
const MOST_TOTAL = 364;
const USUAL_WEIGHTS = "1, 3, 9, 27";
const USUAL_LOAD = 5;

/** Undefined for what is not yet a set of weights. */
function typedWeights(text: string): number[] | undefined {
  try {
    return [...readWeights(text)];
  } catch {
    return undefined;
  }
}

function weighingOf({ cache }: Context, weights: readonly number[]): Weighing {
  return cache.remember(["weighing", weights], () => new Weighing(weights));
}

/** A power of three for each disk, and the moves made as the load. */
function tied(context: Context, { facts, made }: Subject): unknown {
  if (facts.disks > MOST_WEIGHTS) return tooTall(context, MOST_WEIGHTS);
  const weights = places(0n, 3, facts.disks).map(({ value }) => Number(value));
  return weighingOf(context, weights).draw(context, Number(made));
}

/** `<ionah-balance>`: weigh a load with weights on either pan. */
export class Balance extends Figure {
  static override options = figureOptions("weights", "load");
  static override sheets = figureSheets(styles);

  /** What the visitor has typed, and the last good weights in it. */
  #typed: { text: string; weights: number[] } | undefined;
  #load: number | undefined;

  protected override optionChanged(name: string): void {
    super.optionChanged(name);
    if (name === "weights") this.#typed = undefined;
    if (name === "load") this.#load = undefined;
  }

  protected override drawFigure(context: Context): Drawing {
    const body = context.tower ? tied(context, context.tower) : this.#alone(context);
    return { heading: context.speaker.say("balanceHeading"), body };
  }

  #alone(context: Context): TemplateResult {
    const option = context.option("weights") || USUAL_WEIGHTS;
    const given = [...readWeights(option)];
    const total = given.reduce((sum, weight) => sum + weight);
    const load = readWhole(context, "load", total, Math.min(USUAL_LOAD, total));
    const { text, weights } = this.#typed ?? { text: option, weights: given };
    const setLoad = (next: number): void => context.redraw(() => (this.#load = next));
    return html`${weighingOf(context, weights).draw(context, this.#load ?? load, setLoad)}
      ${this.#ownWeights(context, text, weights)}`;
  }

  #ownWeights(context: Context, text: string, weights: number[]): TemplateResult {
    const { speaker } = context;
    const bad = !typedWeights(text);
    const type = (typed: string): void =>
      context.redraw(
        () => (this.#typed = { text: typed, weights: typedWeights(typed) ?? weights }),
      );
    const input = html`<input type="text" dir="ltr" aria-invalid=${bad} .value=${live(text)} @input=${onValue(type)}>`;
    const preset = (set: string): TemplateResult =>
      html`<button class="button" dir="ltr" @click=${() => type(set)}>${set}</button>`;
    return html`<div class="controls" part="controls">
      ${field(speaker.say("balanceOwn"), input)}
      ${[USUAL_WEIGHTS, `${USUAL_WEIGHTS}, 81`].map(preset)}
      <p class="warning" role="status">${bad ? speaker.say("balanceBadWeights", { count: MOST_WEIGHTS, total: MOST_TOTAL }) : ""}</p>
    </div>`;
  }
}
