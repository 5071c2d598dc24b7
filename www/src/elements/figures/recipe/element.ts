import { html, nothing, type TemplateResult } from "lit";
import { checkRecipe, readRecipe, runRecipe } from "../../../core/extras";
import { button } from "../../../kit/controls/button";
import { readChoice, readFlag } from "../../../kit/element/option-values";
import type { Context, Drawing } from "../frame/context";
import { Figure, figureOptions, figureSheets } from "../frame/figure";
import { readHeight } from "../frame/options";
import { heightMenu } from "../parts/controls";
import { note, tooTall } from "../parts/text";
import { openCalls, roles } from "./calls";
import { BLANK, cardList, textOf } from "./cards";
import { growth, outcome } from "./outcome";
import { Playback } from "./playback";
import styles from "./recipe.css";
import { ownTower } from "./tower";

const MOST_DISKS = 8;
const USUAL_DISKS = 3;

/** `<ionah-recipe>`: the pupil writes the recursion on three cards, and a tower tries it. */
export class Recipe extends Figure {
  static override properties = { cards: { noAccessor: true } };
  static override options = figureOptions("kind", "disks", "counts");
  static override sheets = figureSheets(styles);

  #cards = "";
  #playback: Playback | undefined;
  /** What was asked for since the last drawing, which alone knows the options. */
  #asked: "run" | "step" | undefined;
  /** A run was asked for, and a card is not filled in. */
  #unfilled = false;
  /** Fires what the last drawing came to. */
  #report: (() => void) | undefined;

  get cards(): string {
    return this.#cards;
  }

  set cards(text: string | null | undefined) {
    this.#cards = String(text ?? "");
    this.requestUpdate();
  }

  run(): void {
    this.#playback = undefined;
    this.#ask("run");
  }

  protected override updated(): void {
    const tower = this.renderRoot.querySelector("ionah-tower");
    if (tower) this.#playback?.show(tower);
    const report = this.#report;
    this.#report = undefined;
    report?.();
  }

  protected override drawFigure(context: Context): Drawing {
    const { speaker, tower } = context;
    const heading = speaker.say("recipeHeading");
    const kind =
      tower?.facts.kind ?? readChoice("kind", context.option("kind"), ["ionah", "hanoi"]);
    const disks = readHeight(context, MOST_DISKS, USUAL_DISKS);
    if (tower && !tower.facts.algorithms.includes("classic")) {
      return { heading, body: note(speaker.say("figureNoAlgorithm")) };
    }
    if (disks > MOST_DISKS) return { heading, body: tooTall(context, MOST_DISKS) };
    return { heading, body: this.#body(context, kind, disks) };
  }

  #body(context: Context, kind: string, disks: number): TemplateResult {
    const { speaker, cache } = context;
    const cards = readRecipe(this.#cards);
    const text = textOf(cards);
    const blank = cards.findIndex((card) => card.includes(BLANK)) + 1;
    const playback = this.#advance(context, `${kind} ${disks} ${text}`, text, disks, blank > 0);
    const check = cache.keep(["check", text], () => checkRecipe(text));
    const works = playback.over && check.works;
    const counts = readFlag(context.option("counts"), true);
    const unfilled = this.#unfilled ? blank : 0;
    const change = (changed: string[][]): void => {
      this.cards = textOf(changed);
      this.#unfilled = false;
      this.tell(["ionah-cards", { cards: this.#cards }]);
    };
    if (playback.takeNews()) this.#report = () => this.#fireEnd(playback, text, disks, works);
    const marks = {
      active: playback.calls.at(-1)?.card ?? unfilled,
      faulty: playback.over || unfilled > 0,
      costs: works && counts ? check.costs : [],
    };
    return html`<div class="workshop">
      <div class="desk stack">
        ${cardList(context, cards, marks, change)}
        ${this.#controls(context, playback, disks)}
      </div>
      <div class="view">${ownTower(context, kind, disks)}${roles(playback.calls)}</div>
      <p class="outcome" role="status">${unfilled ? html`<span class="warning">${speaker.say("recipeUnfilled", { card: unfilled })}</span>` : playback.over ? outcome(context, playback, check, kind) : nothing}</p>
      ${works ? (counts ? growth(context, check) : nothing) : openCalls(context, playback, disks, counts)}
    </div>`;
  }

  /** Another recipe or tower begins a new playback. */
  #advance(context: Context, key: string, text: string, disks: number, blank: boolean): Playback {
    const asked = blank ? undefined : this.#asked;
    this.#unfilled = blank && (this.#unfilled || this.#asked !== undefined);
    this.#asked = undefined;
    if (this.#playback?.key !== key || (asked && this.#playback.over)) {
      this.#playback = new Playback(key, runRecipe(text, disks));
    }
    const playback = this.#playback;
    if (asked) playback.running = asked === "run";
    if (asked === "step") playback.step();
    if (playback.running) context.after(playback.untilNextStep(), () => playback.step());
    return playback;
  }

  #ask(asked: "run" | "step"): void {
    this.#asked = asked;
    this.requestUpdate();
  }

  #controls(context: Context, playback: Playback, disks: number): TemplateResult {
    const { speaker } = context;
    const { running, begun, over } = playback;
    const pause = (): void => context.redraw(() => (playback.running = false));
    const restart = (): void => context.redraw(() => (this.#playback = undefined));
    return html`<div class="controls" part="controls">
      ${button({
        icon: running ? "pause" : "play",
        label: speaker.say(running ? "pause" : "recipeRun"),
        shows: "always",
        primary: true,
        action: running ? pause : () => this.#ask("run"),
      })}
      ${button({ icon: "stepForward", shows: "icon", label: speaker.say("stepForward"), enabled: !over, action: () => this.#ask("step") })}
      ${button({ icon: "restart", shows: "icon", label: speaker.say("restart"), enabled: begun, action: restart })}
      ${heightMenu(context, disks, MOST_DISKS)}
    </div>`;
  }

  #fireEnd({ run }: Playback, cards: string, disks: number, works: boolean): void {
    const card = run.open.at(-1)?.card ?? null;
    const state = this.renderRoot.querySelector("ionah-tower")?.state;
    this.tell(["ionah-run", { cards, works, disks, ending: run.ending, card }]);
    if (works) this.tell(["ionah-solve", { cards, state }]);
  }
}
