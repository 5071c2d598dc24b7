// Native form controls, each tied to a choice.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { type Entry, onValue, select } from "../../common/fields";
import { readFlag } from "../../common/option-values";
import { languageName } from "../../words/speaker";
import type { Choice } from "../draft";
import type { Word } from "../words";
import type { Desk } from "./desk";

export interface Selection {
  label: string;
  entries: readonly Entry[];
  chosen: string;
  change(value: string): void;
}

/** A choice among values with words. The first is the default, and is left out of the options. */
export function selectionOf(
  { draft, speaker, choose }: Desk,
  name: Choice & Word,
  words: Readonly<Record<string, Word>>,
): Selection {
  const [usual = ""] = Object.keys(words);
  return {
    label: speaker.say(name),
    entries: Object.entries(words).map(([value, word]) => [value, speaker.say(word)]),
    chosen: draft[name] ?? usual,
    change: (value) => choose({ [name]: value === usual ? undefined : value }),
  };
}

export function segments({ label, entries, chosen, change }: Selection): TemplateResult {
  const segment = ([value, text]: Entry): TemplateResult =>
    html`<label><input type="radio" name=${label} value=${value} .checked=${live(value === chosen)} @change=${onValue(change)}><span>${text}</span></label>`;
  return html`<fieldset class="field">
    <legend>${label}</legend>
    <div class="segments">${entries.map(segment)}</div>
  </fieldset>`;
}

/** A value from the address that is not on offer is listed too, so that the menu tells the truth. */
export function menu({ label, entries, chosen, change }: Selection): TemplateResult {
  const listed = entries.some(([value]) => value === chosen);
  const offered: readonly Entry[] = listed ? entries : [...entries, [chosen, chosen]];
  return html`<label class="field menu"><span>${label}</span>${select(offered, chosen, change)}</label>`;
}

export function languageEntries(tags: readonly string[]): Entry[] {
  return tags.map((tag) => [tag, languageName(tag)]);
}

export function tick({ draft, speaker, choose }: Desk, name: Choice & Word): TemplateResult {
  const on = readFlag(draft[name]);
  const toggle = (): void => choose({ [name]: on ? undefined : "" });
  return html`<label class="tick"><input type="checkbox" .checked=${live(on)} @change=${toggle}>${speaker.say(name)}</label>`;
}

export interface Typing {
  placeholder?: string;
  keyboard?: "numeric" | "url";
  /** The id of the text that explains it. */
  note?: string;
  invalid?: boolean;
}

export function line(desk: Desk, name: Choice & Word, typing: Typing): TemplateResult {
  const { placeholder, keyboard, note, invalid } = typing;
  return html`<label class="field"><span>${desk.speaker.say(name)}</span><input
    type="text"
    autocomplete="off"
    spellcheck=${keyboard ? "false" : nothing}
    inputmode=${keyboard ?? nothing}
    placeholder=${placeholder ?? nothing}
    aria-describedby=${note ?? nothing}
    aria-invalid=${invalid ? "true" : nothing}
    .value=${live(desk.draft[name] ?? "")}
    @input=${onValue((value) => desk.choose({ [name]: value }))}
  ></label>`;
}
