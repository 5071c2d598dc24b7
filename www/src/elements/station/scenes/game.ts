import { html, nothing, type TemplateResult } from "lit";
import type { IonahTower } from "../../../api/tower";
import { icon } from "../../../kit/controls/icons";
import { sign } from "../../../kit/controls/signs";
import { fewest } from "../../../widgets/rules/counts";
import { key, score, stars } from "../view/controls";
import { pointer, star } from "../view/glyphs";
import { takeHome } from "../view/take-home";
import type { Win } from "../visit";
import { type Context, timerOf } from "./scene";

export type Rules = Readonly<Record<string, string>>;

/** Seconds without a move until a hint is offered. Before the first, the ghost hand has its turn. */
const PATIENCE = { first: 20, later: 10 };
/** So many refusals in a row, or returns to one position, also show that a visitor is stuck. */
const STUMBLES = 3;

/** A tower in play, with its buttons, its count and its stars. The visit keeps it when it is left. */
export class Game {
  readonly tower: IonahTower;
  readonly least: bigint | null;

  readonly #context: Context;
  readonly #rules: Rules;
  readonly #wait: ReturnType<typeof timerOf>;
  readonly #met = new Map<string, number>();
  readonly #left = new AbortController();
  #refusals = 0;
  #stuck = false;
  #restarted = false;

  constructor(context: Context, rules: Rules, won: (win: Win) => void = () => {}) {
    this.#context = context;
    this.#rules = rules;
    this.#wait = timerOf(context);
    this.least = fewest(rules, Number(rules.disks)).at(-1) ?? null;
    this.tower = context.tower({ ...rules, invite: "", help: "hints" });
    const kept = context.visit.games.get(this.#name);
    if (kept) this.tower.restore(kept);

    const hear = (type: string, listener: () => unknown): void =>
      this.tower.addEventListener(type, context.act(listener), { signal: this.#left.signal });
    hear("ionah-move", () => this.#moved());
    hear("ionah-refuse", () => (this.#stuck ||= ++this.#refusals >= STUMBLES));
    hear("ionah-solve", () => this.win && won(this.win));
    hear("ionah-change", () => this.#keep());
    this.#offerHintAfter(PATIENCE.first);
  }

  get win(): Win | undefined {
    const { verdict } = this.tower;
    return verdict ? { moves: verdict.moves, perfect: verdict.perfect } : undefined;
  }

  /** For a scene that goes on with another game. */
  leave(): void {
    this.#wait();
    this.#left.abort();
  }

  title(usual: string): string {
    const { win } = this;
    return win ? this.#context.speaker.say("solved", { count: win.moves }) : usual;
  }

  /** The rule, until there is a win to speak of. */
  line(rule: string): string {
    const { speaker } = this.#context;
    const { win } = this;
    if (this.least === null) return speaker.say("noWay");
    return win ? speaker.say(win.perfect ? "perfect" : "stationSecondStar") : rule;
  }

  /** The two stars to be won, and the count. */
  score(): unknown {
    const { speaker } = this.#context;
    if (this.least === null) return nothing;
    const made = speaker.number(this.tower.state?.moveCount ?? 0);
    const { win } = this;
    return html`<div class="prize" part="stars">${star(Boolean(win))}${star(Boolean(win?.perfect))}</div>
      ${score(html`${sign("move")}${made}`, html`${speaker.say("best", { count: this.least })}${stars(2)}`)}`;
  }

  stage(): TemplateResult {
    const { speaker, settings } = this.#context;
    const { win } = this;
    return html`${this.tower}
      ${win && settings.takeHome ? takeHome(settings.takeHome, this.#rules, speaker) : nothing}`;
  }

  /** After a win, `again` opens a new game, so that an old hint does not cost the second star. */
  backKeys(again: () => void): unknown {
    const { speaker, act } = this.#context;
    const moved = Boolean(this.tower.state?.moveCount);
    const undo = (): void => {
      this.#restarted = false;
      this.tower.undo();
    };
    const restart = (): void => {
      this.#restarted = true;
      this.#met.clear();
      this.tower.reset();
    };
    return [
      key({
        label: speaker.say("undo"),
        face: icon("undo"),
        enabled: moved || this.#restarted,
        press: act(undo),
      }),
      key({
        label: speaker.say("restart"),
        face: icon("restart"),
        enabled: moved,
        press: act(this.win ? again : restart),
      }),
    ];
  }

  hintKey(): TemplateResult {
    const { speaker, act } = this.#context;
    const enabled = !this.win && this.least !== null;
    const offered = this.#stuck && enabled;
    const hint = (): void => {
      this.tower.hint();
      this.#met.clear();
      this.#offerHintAfter(PATIENCE.first);
    };
    const label = speaker.say(offered ? "stationStuck" : "hint");
    const offer = html`<span class="offer abreast" dir=${speaker.dir}>${label}</span>${pointer()}`;
    return html`<div class="hint" aria-live="polite">${key({
      label,
      face: html`${icon("hint")}${offered ? offer : nothing}`,
      part: "hint",
      looks: offered ? "primary offered" : "",
      enabled,
      press: act(hint),
    })}</div>`;
  }

  get #name(): string {
    return JSON.stringify(this.#rules);
  }

  #keep(): void {
    const { games } = this.#context.visit;
    if (this.win) games.delete(this.#name);
    else games.set(this.#name, this.tower.snapshot());
  }

  #moved(): void {
    const position = this.tower.state?.position ?? "";
    const times = (this.#met.get(position) ?? 0) + 1;
    this.#met.set(position, times);
    this.#offerHintAfter(PATIENCE.later);
    this.#stuck = times >= STUMBLES;
  }

  #offerHintAfter(seconds: number): void {
    this.#stuck = false;
    this.#refusals = 0;
    this.#wait(seconds, () => (this.#stuck = true));
  }
}
