import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { createRef, ref } from "lit/directives/ref.js";
import { readCount } from "../../../core/extras";
import { button } from "../../../kit/controls/button";
import { field, onValue } from "../../../kit/controls/fields";
import type { Context } from "../frame/context";
import { HEIGHTS } from "./triangle";

type Verdict = "tableRight" | "tableTooLow" | "tableTooHigh" | "tableNoNumber";

/** "Find the rule": the next row opens once its sum has been guessed. */
export class Guessing {
  /** How many rows are open. */
  rows: number;
  #typed = "";
  #verdict: Verdict | undefined;
  readonly #verdictLine = createRef<HTMLElement>();

  constructor(rows: number) {
    this.rows = rows;
  }

  /** With no `answer`, every row is open and only the last verdict remains. */
  draw(context: Context, answer: bigint | undefined): TemplateResult {
    const tone = this.#verdict === "tableRight" ? "good" : "warning";
    return html`<div class="controls">
      ${answer === undefined ? nothing : this.#form(context, answer)}
      <p class="verdict ${tone}" role="status" tabindex="-1" ${ref(this.#verdictLine)}>${this.#verdict && context.speaker.say(this.#verdict)}</p>
    </div>`;
  }

  #form(context: Context, answer: bigint): TemplateResult {
    const { speaker } = context;
    const change = (what: () => void): void => {
      context.redraw(what);
      // The form is about to go, and would take the keyboard's place with it.
      if (this.rows === HEIGHTS) this.#verdictLine.value?.focus();
    };
    const check = (): void => this.#check(readCount(this.#typed, 10n ** 30n), answer);
    const input = html`<input
      type="text"
      inputmode="numeric"
      .value=${live(this.#typed)}
      @input=${onValue((typed) => (this.#typed = typed))}
      @keydown=${({ key }: KeyboardEvent) => key === "Enter" && change(check)}
    >`;
    return html`<div class="guess cluster">
      ${field(speaker.say("tableGuess", { count: this.rows + 1 }), input)}
      <button class="button primary" @click=${() => change(check)}>${speaker.say("tableCheck")}</button>
      ${button({ icon: "hint", shows: "always", label: speaker.say("tableReveal"), action: () => change(() => this.#giveUp()) })}
    </div>`;
  }

  #check(guess: bigint | undefined, answer: bigint): void {
    if (guess === undefined) this.#verdict = "tableNoNumber";
    else if (guess !== answer) this.#verdict = guess < answer ? "tableTooLow" : "tableTooHigh";
    else [this.#verdict, this.#typed, this.rows] = ["tableRight", "", this.rows + 1];
  }

  #giveUp(): void {
    [this.#verdict, this.rows] = [undefined, HEIGHTS];
  }
}
