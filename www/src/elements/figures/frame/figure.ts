import {
  type CSSResult,
  html,
  LitElement,
  noChange,
  type PropertyDeclarations,
  type PropertyValues,
  unsafeCSS,
} from "lit";
import { failure } from "../../../core/extras";
import { checkTheme, faultOf } from "../../../kit/element/option-values";
import { errorNote, fire } from "../../../kit/element/report";
import { Surroundings } from "../../../kit/element/surroundings";
import controls from "../../../kit/styles/controls.css";
import tokens from "../../../kit/styles/tokens.css";
import { Speaker } from "../../../kit/words/speaker";
import { catalogues, type FigureSpeaker } from "../words";
import { Cache } from "./cache";
import type { Context, Drawing } from "./context";
import common from "./figure.css";
import { Nearness } from "./nearness";
import { Tie } from "./tie";

/** Options: each is an attribute, and a property that mirrors it. */
export function optionsNamed(...names: string[]): PropertyDeclarations {
  return Object.fromEntries(names.map((name) => [name, { reflect: true }]));
}

export function stylesWith(...own: string[]): CSSResult[] {
  return [tokens, controls, common, ...own].map(unsafeCSS);
}

/** What all figures share: the card, the language, the tie to a tower, and standing still unseen. */
export abstract class Figure extends LitElement {
  static override properties: PropertyDeclarations = {
    ...optionsNamed("theme"),
    htmlFor: { attribute: "for", reflect: true },
  };

  /** Whether towers run yet, or why they or the figures cannot. */
  #towersRun: boolean | Error = false;
  #speaker: FigureSpeaker | undefined;
  #error: string | undefined;
  /** Held back until the drawing is over, since a listener may change the options. */
  #announce: (() => void) | undefined;
  /** The last drawing has the figure's true height, so the next can wait until it is near. */
  #settled = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #choices = new Map<PropertyKey, string>();
  readonly #cache = new Cache();
  readonly #tie = new Tie(this);
  readonly #nearness = new Nearness(this, () => {
    this.requestUpdate();
    this.performUpdate();
  });
  readonly #surroundings = new Surroundings(this, () => this.requestUpdate());

  /** May throw for a bad option. */
  protected abstract draw(context: Context): Drawing;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#settled = false;
    void this.#awaitTowers();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.#timer);
    this.#cache.clear();
  }

  /** An option that the embedder changes is theirs again. */
  protected override willUpdate(changed: PropertyValues): void {
    for (const name of changed.keys()) this.#choices.delete(name);
    if (changed.size > 0 || !this.#speaker?.suits(this.#surroundings.lang)) this.#settled = false;
  }

  protected override render(): unknown {
    clearTimeout(this.#timer);
    if (!this.isConnected || (this.#settled && !this.#nearness.near)) return noChange;
    const content = this.#content();
    // Its tower may stand further down the page, and be parsed by the time of the next paint.
    if (!content) requestAnimationFrame(() => this.requestUpdate());
    const provisional = this.#tie.early || !content;
    this.#settled = !provisional && this.#error === undefined;
    return html`<div class="theme ${this.#surroundings.dark ? "dark" : ""}" lang=${this.#speaker?.lang ?? "en"}>
      <div class="card ${content ? "" : "waiting"}" part="card" dir=${this.#speaker?.dir ?? "ltr"} role="group" aria-labelledby="heading" tabindex="-1">${content}</div>
    </div>`;
  }

  protected override updated(_: PropertyValues): void {
    this.#announce?.();
    this.#announce = undefined;
  }

  async #awaitTowers(): Promise<void> {
    if (!customElements.get("ionah-tower")) {
      this.#towersRun = new Error("The figures need ionah.js: load it before ionah-figures.js.");
    }
    await customElements.whenDefined("ionah-tower");
    this.#towersRun = await document.createElement("ionah-tower").ready.then(
      () => true,
      (error: Error) => error,
    );
    this.requestUpdate();
  }

  #content(): unknown {
    try {
      if (failure) throw failure;
      if (this.#towersRun instanceof Error) throw this.#towersRun;
      checkTheme(this.#option("theme"));
      const { heading, body } = this.draw(this.#context());
      this.#error = undefined;
      return html`<p class="heading" part="heading" id="heading">${heading}</p>${body}`;
    } catch (error) {
      // Too early to complain: its tower may be yet to come, and so may the page's listener.
      if (!this.#towersRun || (this.#tie.early && this.#towersRun === true)) return undefined;
      const fault = faultOf(error);
      const { message } = fault;
      if (message !== this.#error) this.#announce = () => fire(this, "ionah-error", fault);
      this.#error = message;
      return errorNote(message);
    } finally {
      this.#cache.sweep();
    }
  }

  #context(): Context {
    const redraw = (change?: () => void): void => {
      change?.();
      this.requestUpdate();
    };
    const { lang } = this.#surroundings;
    if (!this.#speaker?.suits(lang)) this.#speaker = new Speaker(lang, catalogues);
    return {
      speaker: this.#speaker,
      cache: this.#cache,
      tower: this.#tie.find(this.#option("htmlFor"), this.#cache),
      option: (name) => this.#option(name),
      choose: (name, value) => redraw(() => this.#choices.set(name, String(value))),
      redraw,
      after: (milliseconds, change) => {
        if (this.#nearness.near) this.#timer = setTimeout(redraw, milliseconds, change);
      },
    };
  }

  #option(name: string): string {
    return this.#choices.get(name) ?? String(Reflect.get(this, name) ?? "").trim();
  }
}
