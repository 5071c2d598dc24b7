import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { icon } from "../../common/icons";
import type { Choice } from "../draft";
import { catalogues, type Word } from "../words";
import type { Desk } from "./desk";
import { languageEntries, menu } from "./fields";
import { gallery } from "./gallery";
import { oneFile, websiteFields } from "./handover";
import { puzzleFields } from "./puzzle";
import { appearanceFields, ruleFields } from "./refinements";
import { goalFields, startFields } from "./start-and-goal";
import { verdict } from "./verdict";

export function page(desk: Desk, tower: Element): TemplateResult {
  const { options, speaker, choose } = desk;
  const crowded = options.mode === "watch" || options.controls === "full" || options.kiosk === "";
  const languages = menu({
    label: speaker.say("pageLanguage"),
    entries: languageEntries(Object.keys(catalogues)),
    chosen: speaker.lang,
    change: (tag) => choose({ page: tag }),
  });
  return html`<header>
      <nav><a href="index.html">${icon("back")}${speaker.say("toLesson")}</a></nav>
      ${languages}
      <h1>${speaker.say("pageTitle")}</h1>
      <p>${speaker.say("lead")}</p>
    </header>
    <main class=${crowded ? "crowded" : ""}>
      ${gallery(desk)}
      <section class="fields basics" aria-label=${speaker.say("puzzle")}>${puzzleFields(desk)}</section>
      <div class="result">
        <section class="preview" aria-label=${speaker.say("preview")}>
          <div class="screen">${tower}</div>
          ${verdict(desk)}
        </section>
        ${oneFile(desk)}
      </div>
      <div class="drawers">
        ${drawer(desk, "startAndGoal", ["start", "goal", "scramble"], [startFields(desk), goalFields(desk)])}
        ${drawer(desk, "rules", ["routes", "bases"], ruleFields(desk))}
        ${drawer(desk, "appearance", ["controls", "theme", "sound", "kiosk"], appearanceFields(desk))}
        ${drawer(desk, "website", ["address"], websiteFields(desk))}
      </div>
    </main>`;
}

/** It starts open if the page opens with one of its choices made; after that it is the teacher's. */
function drawer(desk: Desk, title: Word, choices: Choice[], fields: unknown): TemplateResult {
  const inUse = (): boolean => choices.some((name) => desk.draft[name] !== undefined);
  return html`<details ?open=${guard([], inUse)}>
    <summary>${desk.speaker.say(title)}</summary>
    <div class="fields">${fields}</div>
  </details>`;
}
