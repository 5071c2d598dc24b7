// The ways to take an exhibit away: one file, or a link and snippets for a website.

import { html, nothing, type TemplateResult } from "lit";
import { strong } from "../../common/strong";
import { download, fileNameFor } from "../download";
import { exhibitFile, frameSnippet, linkTo, scriptFile, scriptSnippet } from "../markup";
import type { Word } from "../words";
import { type Desk, remarkBeside, titleOf } from "./desk";
import { line } from "./fields";

const DOWNLOAD_ICON = html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="M12 4v11m-5-4.5 5 5 5-5M5 20h14"></path></svg>`;

export function oneFile(desk: Desk): TemplateResult {
  const { options, speaker, error, tell } = desk;
  const save = (): void => {
    if (error) return;
    const name = fileNameFor(titleOf(desk));
    download(name, exhibitFile(options));
    tell({ beside: "download", text: speaker.say("downloaded", { name }) });
  };
  return html`<div class="one-file">
    <button class="button primary" aria-disabled=${error ? "true" : nothing} @click=${save}>${DOWNLOAD_ICON}${speaker.say("download")}</button>
    <p class="note" aria-live="polite">${remarkBeside("download", desk) ?? speaker.say("downloadNote")}</p>
  </div>`;
}

export function websiteFields(desk: Desk): TemplateResult {
  const { speaker, folder, error } = desk;
  const file = (name: string, text: () => string): TemplateResult =>
    html`<button class="button" @click=${() => download(name, text())}>${DOWNLOAD_ICON}${name}</button>`;
  const invalid = typeof folder === "string";
  const placeholder = speaker.say("addressExample");
  return html`<p>${speaker.say("uploadStep")}</p>
    <div class="row files">${file("ionah.js", scriptFile)}${file("ionah.html", exhibitFile)}</div>
    ${line(desk, "address", { placeholder, keyboard: "url", note: "address-note", invalid })}
    <p class="note ${invalid ? "warning" : ""}" id="address-note" aria-live="polite">${addressNote(desk)}</p>
    ${folder instanceof URL && !error ? snippets(desk, folder) : nothing}`;
}

function addressNote({ folder, speaker }: Desk): unknown {
  if (!folder) return speaker.say("addressMissing");
  if (typeof folder === "string") {
    return speaker.say(folder, { example: speaker.say("addressExample") });
  }
  return html`${speaker.parts("addressIs", { folder: folder.href }, strong)}
    ${folder.protocol === "http:" ? html`<br>${speaker.say("addressInsecure")}` : nothing}`;
}

function snippets(desk: Desk, folder: URL): TemplateResult[] {
  const { options } = desk;
  return [
    copyable(desk, "link", linkTo(options, folder)),
    copyable(desk, "scriptSnippet", scriptSnippet(options, folder)),
    copyable(desk, "frameSnippet", frameSnippet(options, folder, titleOf(desk))),
  ];
}

function copyable(desk: Desk, name: Word, text: string): TemplateResult {
  const { speaker, tell } = desk;
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      tell({ beside: name, text: speaker.say("copied") });
    } catch {
      document.querySelector<HTMLTextAreaElement>(`#${name}`)?.select();
      tell({ beside: name, text: speaker.say("copyByHand") });
    }
  };
  return html`<div class="field copyable">
    <label for=${name}>${speaker.say(name)}</label>
    <button class="button" aria-label="${speaker.say("copy")}: ${speaker.say(name)}" @click=${copy}>${speaker.say("copy")}</button>
    <textarea id=${name} readonly rows="4" .value=${text}></textarea>
    <p class="note" aria-live="polite">${remarkBeside(name, desk)}</p>
  </div>`;
}
