// Asks for a name. There is no <form>: a sandboxed frame would swallow its submission.

import { html, nothing, type TemplateResult } from "lit";
import { MAX_NAME } from "../../coursework/format/work";
import { stillPicture } from "../../widgets/picture";
import type { Context } from "./context";

export function welcome(context: Context, heading: string): TemplateResult {
  const { sitting, speaker } = context;
  const { steps } = sitting.book.assignment;
  const kind = steps.find((step) => step.type !== "explain")?.options.kind;
  return html`<div class="welcome">
    ${stillPicture({ puzzle: { kind, disks: 4 }, width: 480, height: 220, labels: false })}
    <h1 dir="auto">${heading}</h1>
    <p class="note">${speaker.say("assignmentSteps", { count: steps.length })}</p>
    ${nameField(context)}${sitting.claimed ? claim(context, sitting.claimed) : nothing}
  </div>`;
}

function nameField({ sitting, speaker }: Context): TemplateResult {
  const { nameTrouble } = sitting;
  const start = ({ currentTarget }: Event): void => {
    const field = (currentTarget as Element).parentElement?.querySelector("input");
    sitting.introduce(field?.value ?? "");
  };
  const enter = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    start(event);
  };
  return html`<label class="label" for="name">${speaker.say("assignmentName")}</label>
    <div class="entry cluster">
      <input id="name" type="text" dir="auto" maxlength=${MAX_NAME} autocomplete="off" autocapitalize="words" spellcheck="false" enterkeyhint="go" aria-describedby="name-note" aria-invalid=${nameTrouble ? "true" : nothing} @keydown=${enter}>
      <button class="button ${sitting.claimed ? "" : "primary"}" @click=${start}>${speaker.say("assignmentStart")}</button>
    </div>
    <p class="note ${nameTrouble ? "warning" : ""}" id="name-note" role="status">${speaker.say(nameTrouble ?? "assignmentNameNote")}</p>`;
}

function claim({ sitting, speaker }: Context, name: string): TemplateResult {
  const at = new Date(sitting.keeper.workOf(name)?.at ?? Date.now());
  const time = at.toLocaleString(speaker.lang, { dateStyle: "long", timeStyle: "short" });
  return html`<div class="claim panel" role="group" aria-labelledby="claim">
    <p id="claim" tabindex="-1">${speaker.parts("assignmentKnownName", { name, time }, (_, text) => html`<bdi>${text}</bdi>`)}</p>
    <button class="button primary" @click=${() => sitting.admit(name, "h2")}>${speaker.say("assignmentMine")}</button>
    <button class="button" @click=${() => sitting.disclaim()}>${speaker.say("assignmentNotMine")}</button>
  </div>`;
}
