import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { readChoice } from "../../../kit/element/option-values";
import type { Context, Drawing } from "../frame/context";
import { Figure, figureOptions, figureSheets } from "../frame/figure";
import { readHeight } from "../frame/options";
import { tooTall } from "../parts/text";
import { curves, ratioTable, totals } from "./curves";
import { MOST_RACING_DISKS, Race } from "./race";
import styles from "./ratios.css";

/** `<ionah-ratios>`: the magnetic algorithms side by side, and how their lengths compare. */
export class Ratios extends Figure {
  static override options = figureOptions("disks", "show");
  static override sheets = figureSheets(styles);

  protected override drawFigure(context: Context): Drawing {
    const { speaker, cache } = context;
    const show = readChoice("show", context.option("show"), ["all", "race", "curves"]);
    const disks = readHeight(context, MOST_RACING_DISKS, 5);
    const race = (): unknown =>
      disks > MOST_RACING_DISKS
        ? tooTall(context, MOST_RACING_DISKS)
        : cache.keep(["race", disks], () => new Race(disks)).draw(context);
    const lengths = show === "race" ? undefined : cache.keep(["totals"], () => totals(context));
    const chart = lengths && guard([speaker, disks], () => curves(context, lengths, disks));
    return {
      heading: speaker.say(show === "curves" ? "ratiosCurves" : "ratiosRace"),
      body: html`<div class="panes">
          ${show === "curves" ? nothing : html`<div>${race()}</div>`}
          ${chart && html`<div>${chart}</div>`}
        </div>
        ${lengths && guard([speaker], () => ratioTable(context, lengths))}`,
    };
  }
}
