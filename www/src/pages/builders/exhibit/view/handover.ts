// The ways to take an exhibit away: one file, or a link and snippets for a website.

import { html, nothing, type TemplateResult } from "lit";
import type { IonahTower } from "../../../../api/tower";
import { download, fileNameFor } from "../../../../kit/files/download";
import { carried } from "../../../shell/carried";
import { copyable, downloadButton, folderField } from "../../../shell/handover";
import { exhibitFile, frameSnippet, linkTo, scriptSnippet, scriptsFor } from "../markup";
import type { Word } from "../words";
import { type Desk, remarkBeside, titleOf } from "./desk";

export function oneFile(desk: Desk, tower: IonahTower): TemplateResult {
  const { options, speaker, error, tell } = desk;
  const save = (): void => {
    const { puzzle } = tower;
    if (!puzzle) return;
    const name = `${fileNameFor(titleOf(desk))}.html`;
    download(name, exhibitFile(options, titleOf(desk), puzzle));
    tell({ beside: "download", text: speaker.say("downloaded", { name }) });
  };
  return html`<div class="one-file">
    ${downloadButton({ label: speaker.say("download"), save, primary: true, enabled: !error })}
    <p class="note" aria-live="polite">${remarkBeside("download", desk) ?? speaker.say("downloadNote")}</p>
  </div>`;
}

export function websiteFields(desk: Desk): TemplateResult {
  const { draft, options, speaker, folder, error, choose } = desk;
  const file = (name: string): TemplateResult =>
    downloadButton({ label: name, save: () => download(name, carried(name)) });
  return html`<p class="note">${speaker.say("linkAdvice")}</p>
    <p>${speaker.say("uploadStep")}</p>
    <div class="row files">${[...scriptsFor(options), "ionah.html"].map(file)}</div>
    ${folderField(speaker, draft.address ?? "", (address) => choose({ address }))}
    ${folder instanceof URL && !error ? snippets(desk, folder) : nothing}`;
}

function snippets(desk: Desk, folder: URL): TemplateResult[] {
  const { options, speaker, tell } = desk;
  const snippet = (id: Word, text: string): TemplateResult =>
    copyable(speaker, {
      id,
      label: speaker.say(id),
      text,
      remark: remarkBeside(id, desk),
      tell: (remark) => tell({ beside: id, text: remark }),
    });
  return [
    snippet("link", linkTo(options, folder)),
    snippet("scriptSnippet", scriptSnippet(options, folder)),
    snippet("frameSnippet", frameSnippet(options, folder, titleOf(desk))),
  ];
}
