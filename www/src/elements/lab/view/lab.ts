import { html, nothing, type TemplateResult } from "lit";
import { towerOptions } from "../options";
import type { LabWord } from "../words";
import type { Context } from "./context";
import { filesPanel } from "./files";
import { gallery } from "./gallery";
import { firstCounts, perDiskPanel, tablePanel } from "./heights";
import { lawPanels } from "./law";
import { plotsPanel } from "./plots";
import { rulesPanel } from "./rules";

const TURNING: LabWord[] = ["labPlainRule", "labMagnetRule", "labPlateRule", "labPlateRule"];

export function labView(context: Context, theme: string, forget: boolean): TemplateResult {
  const { speaker, counting, disks } = context;
  const { kind, sides, posts, routes, bases, goal } = towerOptions(counting.rules);
  return html`<header class="cluster"><h2 id="heading">${speaker.say("labTitle")}</h2><p>${speaker.say("labLead")}</p></header>
    ${gallery(context)}
    <div class="bench stack">
      <ionah-tower part="tower" kind=${kind} sides=${sides ?? nothing} posts=${posts} routes=${routes}
        bases=${bases ?? nothing} goal=${goal} disks=${disks} theme=${theme} ?forget=${forget}></ionah-tower>
      ${firstCounts(context)}${rulesPanel(context)}
      <p class="turning note">${speaker.say(TURNING[counting.rules.sides - 1] ?? "labPlainRule")}</p>
    </div>
    <div class="findings stack">
      ${lawPanels(context)}${plotsPanel(context)}${tablePanel(context)}${perDiskPanel(context)}${filesPanel(context)}
    </div>`;
}
