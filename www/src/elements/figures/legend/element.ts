import { html, noChange, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { Distance, places } from "../../../core/extras";
import { button } from "../../../kit/controls/button";
import { field, onValue } from "../../../kit/controls/fields";
import { badOption } from "../../../kit/element/option-values";
import { AGE_OF_UNIVERSE } from "../../../widgets/duration";
import { solutionFor, towerFor } from "../frame/algorithms";
import type { Context, Drawing } from "../frame/context";
import { Figure, figureOptions, figureSheets } from "../frame/figure";
import type { Subject } from "../frame/subject";
import { note } from "../parts/text";
import styles from "./legend.css";
import { progress } from "./progress";

const DISKS = 64;
/** The year of Lucas's puzzle. */
const USUAL_DATE = "1883-01-01";

/** Times are whole seconds from 1970. */
function secondsOf(milliseconds: number): bigint {
  return BigInt(Math.floor(milliseconds / 1000));
}

/** Midnight UTC, so that every visitor sees the priests at the same move. */
function readDate(text: string): bigint | undefined {
  const date = new Date(`${text}T00:00Z`);
  const exists = /^\d{4}-\d\d-\d\d$/.test(text) && date.toJSON()?.startsWith(text);
  return exists ? secondsOf(date.getTime()) : undefined;
}

/** The rest of a movie, or the shortest way on in a game. A long search runs between drawings. */
function pace(context: Context, { options, shown, made, seek }: Subject): TemplateResult {
  const { speaker, cache } = context;
  if (seek) return progress(context, options, shown, made, shown.length() - made);
  const key = ["distance", options, shown.positionAt(made)];
  const distance = cache.keep(key, () => new Distance(shown));
  if (!distance.advance()) {
    context.after(0);
    return note(speaker.say("legendSearching"));
  }
  const left = distance.least();
  if (left !== undefined) return progress(context, options, shown, made, left);
  return note(speaker.say(distance.limit() ? "legendTooLarge" : "noWayOn"));
}

/** `<ionah-legend>`: the Tower of Brahma, at one move a second. */
export class Legend extends Figure {
  static override options = figureOptions("since");
  static override sheets = figureSheets(styles);

  /** A beginning that no calendar date names, and the date that it stands in for. */
  #preset: { name: string; began: bigint; date: string } | undefined;
  #pausedAt: bigint | undefined;
  /** A date that is half typed must outlast the clock's next tick. */
  #editing = false;

  protected override drawFigure(context: Context): Drawing {
    const { speaker, tower } = context;
    if (tower) return { heading: speaker.say("legendPace"), body: pace(context, tower) };
    return { heading: speaker.say("legendHeading"), body: this.#priests(context) };
  }

  #priests(context: Context): TemplateResult {
    const date = context.option("since") || USUAL_DATE;
    const dated = readDate(date);
    if (dated === undefined) throw badOption("since", date, `use a date such as ${USUAL_DATE}`);
    if (this.#preset?.date !== date) this.#preset = undefined;
    const now = this.#pausedAt ?? secondsOf(Date.now());
    if (this.#pausedAt === undefined) context.after(1000 - (Date.now() % 1000));
    const elapsed = now - (this.#preset?.began ?? dated);
    const made = elapsed > 0n ? elapsed : 0n;
    const solution = solutionFor(context, "classic", DISKS);
    const left = solution.length() - made;
    const touched = places(made, 2, 0).length;
    const remark = made
      ? context.speaker.say("legendUntouched", { count: DISKS - touched })
      : context.speaker.say("legendNotBegun");
    return html`${progress(context, towerFor("classic", DISKS), solution, made, left, remark)}${this.#controls(context, date, now)}`;
  }

  #controls(context: Context, date: string, now: bigint): TemplateResult {
    const { speaker } = context;
    const choose = (text: string): void => {
      if (readDate(text) === undefined) return;
      this.#preset = undefined;
      context.choose("since", text);
    };
    const preset = (
      name: "legendNow" | "legendBigBang",
      ago: bigint,
    ): TemplateResult => html`<button
      class="button latch"
      aria-pressed=${this.#preset?.name === name}
      @click=${() => context.redraw(() => (this.#preset = { name, began: now - ago, date }))}
    >${speaker.say(name)}</button>`;
    const icon = this.#pausedAt === undefined ? "pause" : "play";
    const toggle = (): void =>
      context.redraw(() => (this.#pausedAt = icon === "pause" ? now : undefined));
    const day = new Intl.DateTimeFormat(speaker.lang, { dateStyle: "long", timeZone: "UTC" });
    const input = html`<input
      class="button"
      type="date"
      max="9999-12-31"
      .value=${this.#editing ? noChange : live(this.#preset ? "" : date)}
      @change=${onValue(choose)}
      @focus=${() => (this.#editing = true)}
      @blur=${() => (this.#editing = false)}
    >`;
    return html`<div class="controls" part="controls">
      <div part="since">${field(speaker.say("legendSince"), input)}</div>
      ${preset("legendNow", 0n)}${preset("legendBigBang", AGE_OF_UNIVERSE)}
      ${button({ icon, shows: "icon", label: speaker.say(icon), action: toggle })}
    </div>
    ${this.#preset ? nothing : html`<p class="printed caption">${speaker.say("legendSince")} ${day.format(new Date(date))}</p>`}`;
  }
}
