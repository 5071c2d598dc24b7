import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { onValue } from "../../common/fields";
import { badOption } from "../../common/option-values";
import { Figure, optionsNamed, stylesWith } from "../frame/figure";
import { readWhole } from "../frame/options";
import type { Drawing, Scene } from "../frame/scene";
import { movesMade } from "../frame/subject";
import { field } from "../parts/controls";
import { tooTall } from "../parts/text";
import styles from "./balance.css";
import { Weighing } from "./weighing";

const MOST_WEIGHTS = 6;
/** What six powers of three weigh together. Every load up to the total is drawn. */
const MOST_TOTAL = 364;
const USUAL_WEIGHTS = "1, 3, 9, 27";
const USUAL_LOAD = 5;

function totalOf(weights: readonly number[]): number {
  return weights.reduce((total, weight) => total + weight, 0);
}

/** Lightest first; undefined if they are no whole numbers or past the limits. */
function readWeights({ core }: Scene, text: string): number[] | undefined {
  const words = text.match(/[^\s,;]+/g) ?? [];
  if (words.length === 0 || words.length > MOST_WEIGHTS) return undefined;
  const weights = words.map((word) => Number(core.readCount(word, BigInt(MOST_TOTAL)) ?? 0));
  const fit = !weights.includes(0) && totalOf(weights) <= MOST_TOTAL;
  return fit ? weights.sort((one, other) => one - other) : undefined;
}

/** `<ionah-balance>`: weigh a load with weights on either pan. */
export class Balance extends Figure {
  static override properties = optionsNamed("weights", "load");
  static override styles = stylesWith(styles);

  /** What the visitor has typed, and the option that was in force after it. */
  #typed: { text: string; option: string } | undefined;

  protected override draw(scene: Scene): Drawing {
    const body = scene.tower ? this.#tied(scene, scene.tower) : this.#alone(scene);
    return { heading: scene.speaker.say("balanceHeading"), body };
  }

  /** A power of three for each disk, and the moves made as the load. */
  #tied(scene: Scene, { facts, state }: NonNullable<Scene["tower"]>): unknown {
    if (facts.disks > MOST_WEIGHTS) return tooTall(scene, MOST_WEIGHTS);
    const weights = scene.core.places(0n, 3, facts.disks).map(([, value]) => Number(value));
    const weighing = scene.shelf.keep(["weighing", weights], () => new Weighing(weights));
    return weighing.draw(scene, Math.max(1, Number(movesMade(state))));
  }

  #alone(scene: Scene): TemplateResult {
    const option = scene.option("weights") || USUAL_WEIGHTS;
    const weights = readWeights(scene, option);
    if (!weights) {
      const advice = `use 1 to ${MOST_WEIGHTS} whole numbers that add up to at most ${MOST_TOTAL}`;
      throw badOption("weights", option, advice);
    }
    if (this.#typed?.option !== option) this.#typed = undefined;
    const total = totalOf(weights);
    const load = readWhole(scene, "load", total, Math.min(USUAL_LOAD, total));
    const weighing = scene.shelf.keep(["weighing", weights], () => new Weighing(weights));
    return html`${weighing.draw(scene, load, (next) => scene.choose("load", next))}
      ${this.#ownWeights(scene, option, load)}`;
  }

  #ownWeights(scene: Scene, option: string, load: number): TemplateResult {
    const { speaker } = scene;
    const text = this.#typed?.text ?? option;
    const bad = !readWeights(scene, text);
    const type = (typed: string): void => {
      const weights = readWeights(scene, typed);
      this.#typed = { text: typed, option: weights?.join() ?? option };
      scene.choose("weights", this.#typed.option);
      if (weights) scene.choose("load", Math.min(load, totalOf(weights)));
    };
    const input = html`<input type="text" aria-invalid=${bad} .value=${live(text)} @input=${onValue(type)}>`;
    const preset = (weights: string): TemplateResult =>
      html`<button class="button" @click=${() => type(weights)}>${weights}</button>`;
    return html`<div class="controls">
      ${field(speaker.say("balanceOwn"), input)}
      ${[USUAL_WEIGHTS, `${USUAL_WEIGHTS}, 81`].map(preset)}
      <p class="warning" role="status">${bad ? speaker.say("balanceBadWeights", { count: MOST_WEIGHTS, total: MOST_TOTAL }) : ""}</p>
    </div>`;
  }
}
