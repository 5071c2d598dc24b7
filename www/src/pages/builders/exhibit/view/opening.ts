// What comes in from outside: the builder's own address, and a pasted link or code.

import { html, nothing, type TemplateResult } from "lit";
import { TOWER } from "../../../../core/vocabulary";
import { readPasted } from "../../../../kit/address/pasted";
import { fragmentOf } from "../../../../kit/address/write";
import { lines } from "../../../../kit/controls/fields";
import { draftOf, EXHIBIT_CHOICES } from "../draft";
import type { Desk } from "./desk";

/** What the address had that the draft has not. */
export function addressNotes({ opened, speaker }: Desk): unknown {
  const notes = opened?.nearMisses.map((miss) => speaker.say("nearMiss", { ...miss })) ?? [];
  if (opened?.leftOut.length) notes.push(speaker.say("leftOut"));
  return notes.length > 0
    ? html`<p class="error address-notes" role="status">${notes.join(" ")}</p>`
    : nothing;
}

export function openingFields({ speaker, pasted, paste, step }: Desk): TemplateResult {
  const options = readPasted(pasted, TOWER);
  const found = Object.keys(options).length > 0;
  const invalid = !found && pasted.trim() !== "";
  const edit = (): void => {
    const wanted = draftOf(options);
    step(Object.fromEntries(EXHIBIT_CHOICES.map((name) => [name, wanted[name]])));
  };
  const actions = html`<div class="row files">
    <a class="button" href="ionah.html${fragmentOf(options)}" target="_blank">${speaker.say("showPasted")}</a>
    <button class="button" @click=${edit}>${speaker.say("editPasted")}</button>
  </div>`;
  return html`${lines({ label: speaker.say("pasted"), value: pasted, change: paste, note: "pasted-note", invalid })}
    <p class="note warning" id="pasted-note" aria-live="polite">${invalid ? speaker.say("pastedNothing") : nothing}</p>
    ${found ? actions : nothing}`;
}
