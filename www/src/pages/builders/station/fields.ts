// The curator's choices, in the order in which they come up.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import type { SceneName } from "../../../api/station";
import { SCENES, USUAL_IDLE } from "../../../elements/station/option-names";
import { catalogues as stationWords, TITLES } from "../../../elements/station/words";
import { button } from "../../../kit/controls/button";
import { line, lines, menu, onValue, segments, tick } from "../../../kit/controls/fields";
import { download } from "../../../kit/files/download";
import { languageName, Speaker } from "../../../kit/words/speaker";
import { carried } from "../../shell/carried";
import { downloadButton } from "../../shell/handover";
import { languageEntries, visitorLanguages } from "../../shell/languages";
import { type Desk, filePicker, note } from "./desk";
import { MAX_TEXT_LENGTH, type Slot, slotsOf, takeHomePage, textKey } from "./draft";
import { MAX_LOGO_MEGABYTES, readLogo } from "./logo";

/** What the station says where the museum says nothing. */
const USUAL_TEXTS = {
  welcome: "stationWelcome",
  play: "stationPlayLine",
  magnets: "stationMagnetsLine",
  film: "stationFilmLine",
  why: "stationWhyCounts",
  legend: "stationLegendLine",
  invent: "stationInventLine",
} as const;

function slotName({ speaker }: Desk, slot: Slot): string {
  if (slot === "welcome") return speaker.say("welcome");
  return new Speaker(speaker.lang, stationWords).say(TITLES[slot]);
}

/** The last one stays, since a station needs one of each. */
function toggled<Item>(items: readonly Item[], item: Item, on: boolean): readonly Item[] {
  const others = items.filter((other) => other !== item);
  return on || others.length === 0 ? [...others, item] : others;
}

export function museumFields(desk: Desk): TemplateResult {
  const { draft, speaker, choose, preview } = desk;
  const limit = { megabytes: MAX_LOGO_MEGABYTES };
  const take = async (file: File): Promise<void> => {
    const read = await readLogo(file);
    if ("logo" in read) choose(read);
    else
      choose(
        {},
        { beside: "logo", word: read.fault, values: { ...limit, name: file.name }, warning: true },
      );
    preview.turnTo("welcome");
  };
  return html`${line({ label: speaker.say("museum"), value: draft.name, change: (name) => choose({ name }) })}
    <div class="row">
      ${filePicker("logo", speaker.say("chooseLogo"), "image/*", take)}
      ${draft.logo ? html`<button class="button" @click=${() => choose({ logo: "" })}>${speaker.say("removeLogo")}</button>` : nothing}
    </div>
    ${note(desk, "logo", speaker.say("logoNote", limit))}
    ${draft.logo ? tick(speaker.say("logoPlate"), draft.plate, (plate) => choose({ plate })) : nothing}
    <div class="row">
      <label class="field"><span>${speaker.say("accent")}</span><input type="color" .value=${live(draft.accent)} @input=${onValue((accent) => choose({ accent }))}></label>
      ${segments({
        label: speaker.say("room"),
        entries: [
          ["dark", speaker.say("darkRoom")],
          ["light", speaker.say("lightRoom")],
        ],
        chosen: draft.light ? "light" : "dark",
        change: (room) => choose({ light: room === "light" }),
      })}
    </div>`;
}

export function sceneFields(desk: Desk): TemplateResult {
  const { draft, speaker, choose } = desk;
  const { scenes } = draft;
  const row = (scene: SceneName): TemplateResult => {
    const [at, name] = [scenes.indexOf(scene), slotName(desk, scene)];
    const earlier = (): void =>
      choose({ scenes: scenes.toSpliced(at, 1).toSpliced(at - 1, 0, scene) });
    return html`<li>
      ${tick(name, at >= 0, (on) => choose({ scenes: toggled(scenes, scene, on) }))}
      ${button({ icon: "back", shows: "icon", label: speaker.say("earlier", { name }), enabled: at > 0, action: earlier })}
    </li>`;
  };
  // Those that are off keep their row, so that nothing moves from under a click.
  const on = [...scenes];
  const rows = SCENES.map((scene) => (scenes.includes(scene) ? on.shift() : scene) ?? scene);
  return html`<fieldset class="field">
    <legend>${speaker.say("scenes")}</legend>
    <ol class="scenes">${repeat(rows, (scene) => scene, row)}</ol>
  </fieldset>`;
}

export function languageFields({ draft: { languages }, speaker, choose }: Desk): TemplateResult {
  const ticks = visitorLanguages().map((tag) =>
    tick(languageName(tag), languages.includes(tag), (on) =>
      choose({ languages: toggled(languages, tag, on) }),
    ),
  );
  return html`<fieldset class="field">
      <legend>${speaker.say("languages")}</legend>
      <div class="languages">${ticks}</div>
    </fieldset>
    ${menu({
      label: speaker.say("firstLanguage"),
      entries: languageEntries(languages),
      chosen: languages[0] ?? "",
      change: (tag) => choose({ languages: [...new Set([tag, ...languages])] }),
    })}`;
}

export function textFields(desk: Desk): TemplateResult {
  const { draft, viewpoint, speaker, choose, look, preview } = desk;
  const lang =
    draft.languages.find((tag) => tag === viewpoint.writing) ?? draft.languages[0] ?? "en";
  const usual = new Speaker(lang, stationWords);
  const field = (slot: Slot): TemplateResult => {
    const key = textKey(slot, lang);
    const value = draft.texts[key] ?? "";
    const invalid = value.trim().length > MAX_TEXT_LENGTH;
    const change = (words: string): void => {
      choose({ texts: { ...draft.texts, [key]: words } });
      preview.turnTo(slot, lang);
    };
    return html`<div @focusin=${() => preview.turnTo(slot, lang)}>
      ${lines({ label: slotName(desk, slot), value, change, placeholder: usual.say(USUAL_TEXTS[slot]), invalid })}
    </div>`;
  };
  return html`${menu({
    label: speaker.say("writing"),
    entries: languageEntries(draft.languages),
    chosen: lang,
    change: (writing) => look({ writing }),
  })}
    <p class="note">${speaker.say("textsNote", { count: MAX_TEXT_LENGTH })}</p>
    ${slotsOf(draft).map(field)}`;
}

export function runningFields({ draft, speaker, choose, fault }: Desk): TemplateResult {
  return html`${line({
    label: speaker.say("idle"),
    value: draft.idle,
    change: (idle) => choose({ idle }),
    placeholder: String(USUAL_IDLE),
    keyboard: "decimal",
    invalid: fault?.option === "idle",
  })}
    ${tick(speaker.say("sound"), draft.sound, (sound) => choose({ sound }))}
    ${tick(speaker.say("usage"), draft.usage, (usage) => choose({ usage }))}
    <p class="note">${speaker.say("usageNote")}</p>`;
}

export function takeHomeFields({ draft, speaker, choose, fault }: Desk): TemplateResult {
  const page = takeHomePage(draft.takeHome);
  const example = "museum.example/tower";
  const invalid = typeof page === "string" || fault?.option === "take-home";
  const meaning =
    page instanceof URL
      ? speaker.say("takeHomeIs", { page: page.href })
      : speaker.say(page ?? "takeHomeOff", { example });
  return html`<p>${speaker.say("takeHomeNote")}</p>
    <div class="row files">${downloadButton({ label: "ionah.html", save: () => download("ionah.html", carried("ionah.html")) })}</div>
    ${line({
      label: speaker.say("takeHomeAddress"),
      value: draft.takeHome,
      change: (takeHome) => choose({ takeHome }),
      placeholder: example,
      keyboard: "url",
      note: "take-home-note",
      invalid,
    })}
    <p class="note ${invalid ? "warning" : ""}" id="take-home-note" aria-live="polite">${meaning}</p>`;
}
