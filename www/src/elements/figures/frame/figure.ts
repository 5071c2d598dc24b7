import { html, noChange } from "lit";
import { ready } from "../../../core/extras";
import { IonahElement } from "../../../kit/element/base";
import { errorNote } from "../../../kit/element/report";
import { catalogues, type FigureSpeaker, type FigureWord } from "../words";
import { Cache } from "./cache";
import type { Context, Drawing } from "./context";
import common from "./figure.css";
import { Nearness } from "./nearness";
import { Tie } from "./tie";

export function figureOptions(...own: string[]): string[] {
  return ["for", ...own];
}

export function figureSheets(...own: string[]): string[] {
  return [common, ...own];
}

/** What all figures share: the card, the tie to a tower, and standing still unseen. */
export abstract class Figure extends IonahElement<FigureWord> {
  /** Set while the last drawing has the figure's true height: the next can wait until it is near. */
  #settledIn: FigureSpeaker | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #choices = new Map<string, string>();
  readonly #cache = new Cache();
  readonly #tie = new Tie(this);
  readonly #nearness = new Nearness(this, () => {
    this.requestUpdate();
    this.drawNow();
  });

  constructor() {
    super({ catalogues, prepared: () => ready, needs: ["ionah-tower"], drawsEarly: true });
  }

  /** May throw for a bad option. */
  protected abstract drawFigure(context: Context): Drawing;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.#timer);
    this.#cache.clear();
    this.#settledIn = undefined;
  }

  /** An option that the embedder changes is theirs again. */
  protected override optionChanged(name: string): void {
    this.#choices.delete(name);
  }

  /** A figure reads them as it draws. */
  protected override readOptions(): void {
    this.#settledIn = undefined;
  }

  protected override draw(): unknown {
    clearTimeout(this.#timer);
    const waits = this.#settledIn === this.speaker && !this.#nearness.near;
    if (!this.isConnected || waits) return noChange;
    const content = this.#content();
    // Its tower may stand further down the page, and be parsed by the time of the next paint.
    if (!content) requestAnimationFrame(() => this.requestUpdate());
    this.#settledIn = content && !this.#tie.early && !this.fault ? this.speaker : undefined;
    return html`<div class="card ${content ? "" : "waiting"}" part="card" role="group" aria-labelledby="heading" tabindex="-1">${content}</div>`;
  }

  #content(): unknown {
    let content: unknown;
    const draw = (): void => {
      try {
        const { heading, body } = this.drawFigure(this.#context());
        content = html`<p class="heading" part="heading" id="heading">${heading}</p>${body}`;
      } catch (error) {
        // Too early to complain: its tower may be yet to come.
        if (this.started && !this.#tie.early) throw error;
      }
    };
    if (!this.unable) this.attempt(draw);
    this.#cache.sweep();
    return this.fault ? errorNote(this.fault.message) : content;
  }

  #context(): Context {
    const redraw = (change?: () => void): void => {
      change?.();
      this.requestUpdate();
    };
    return {
      speaker: this.speaker,
      cache: this.#cache,
      tower: this.#tie.find(this.#option("for"), this.#cache),
      option: (name) => this.#option(name),
      choose: (name, value) => redraw(() => this.#choices.set(name, String(value))),
      redraw,
      after: (milliseconds, change) => {
        if (this.#nearness.near) this.#timer = setTimeout(redraw, milliseconds, change);
      },
    };
  }

  #option(name: string): string {
    return this.#choices.get(name) ?? this.getAttribute(name)?.trim() ?? "";
  }
}
