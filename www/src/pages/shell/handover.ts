// The controls that hand something over: a file, a text to copy, and the folder where files will live.

import { html, nothing, type TemplateResult } from "lit";
import { line } from "../../kit/controls/fields";
import { sign } from "../../kit/controls/signs";
import { strong } from "../../kit/words/strong";
import { folderFor } from "./folder";
import type { ShellSpeaker } from "./languages";

export interface Saving {
  label: string;
  save(): void;
  primary?: boolean;
  enabled?: boolean;
}

export function downloadButton({ label, save, primary, enabled = true }: Saving): TemplateResult {
  return html`<button class="button ${primary ? "primary" : ""}" aria-disabled=${enabled ? nothing : "true"} @click=${() => enabled && save()}>${sign("save")}${label}</button>`;
}

export interface Copying {
  id: string;
  label: string;
  text: string;
  /** What `tell` was last given, for as long as it holds. */
  remark: string | undefined;
  tell(remark: string): void;
}

export function copyable(
  speaker: ShellSpeaker,
  { id, label, text, remark, tell }: Copying,
): TemplateResult {
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      tell(speaker.say("copied"));
    } catch {
      document.querySelector<HTMLTextAreaElement>(`#${id}`)?.select();
      tell(speaker.say("copyByHand"));
    }
  };
  return html`<div class="field copyable">
    <label for=${id}>${label}</label>
    <button class="button" aria-label="${speaker.say("copy")}: ${label}" @click=${copy}>${speaker.say("copy")}</button>
    <textarea id=${id} readonly rows="4" .value=${text}></textarea>
    <p class="note" aria-live="polite">${remark}</p>
  </div>`;
}

/** Asks for a web folder, and says how it was understood. `folderFor(typed)` gives the answer. */
export function folderField(
  speaker: ShellSpeaker,
  typed: string,
  change: (typed: string) => void,
): TemplateResult {
  const folder = folderFor(typed);
  const invalid = typeof folder === "string";
  const example = speaker.say("addressExample");
  const note =
    folder instanceof URL
      ? html`${speaker.parts("addressIs", { folder: folder.href }, strong)}
        ${folder.protocol === "http:" ? html`<br>${speaker.say("addressInsecure")}` : nothing}`
      : speaker.say(folder ?? "addressMissing", { example });
  const label = speaker.say("address");
  return html`${line({ label, value: typed, change, placeholder: example, keyboard: "url", note: "address-note", invalid })}
    <p class="note ${invalid ? "warning" : ""}" id="address-note" aria-live="polite">${note}</p>`;
}
