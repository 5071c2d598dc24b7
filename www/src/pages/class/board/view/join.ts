// The code to scan and the address to type, or else what it takes to have them.

import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { fragmentOf } from "../../../../kit/address/write";
import { line } from "../../../../kit/controls/fields";
import { icon } from "../../../../kit/controls/icons";
import { copyText } from "../../../../kit/files/clipboard";
import { qrCode } from "../../../../widgets/qr";
import { folderFor, isThisComputer } from "../../../shell/folder";
import type { Context } from "../../view/context";
import type { Lesson } from "../lesson";

const PAGE = "assignment.html";
/** What the largest QR code holds. */
const MOST_BYTES = 2953;

export function join(context: Context, { address }: Lesson): TemplateResult {
  const { board, speaker } = context;
  const found = folderFor(board.state.folder);
  const folder = found instanceof URL ? found : undefined;
  const link = folder && new URL(PAGE + fragmentOf(address), folder).href;
  const fits = link && link.length <= MOST_BYTES;
  const toType = html`<h2>${speaker.say("joinScanOrType")}</h2>
    <p class="address">${folder?.href
      .replace("https://", "")
      .split(/(?<=\w\/)/)
      .map(piece)}${piece(PAGE)}<b>${piece(fragmentOf(address))}</b></p>`;
  const toSend = html`<h2>${speaker.say(fits ? "joinScan" : "joinSend")}</h2>
    <p>${speaker.say(fits ? "joinLong" : "joinTooLong")}</p>
    ${link && copier(context, link)}`;
  const needed = html`<h2>${speaker.say("joinNeedsSite")}</h2><p>${speaker.say("joinFromFile")}</p>`;
  const count = board.pile?.rows.length;
  // A tab that has no opener begins with no hand-ins, and this one keeps its own.
  const newClass = html`<a class="button" href=${context.addressWith({ folder: board.state.folder || undefined })} target="_blank" rel="noopener">${speaker.say("newClass")}</a>`;
  return html`${fits ? guard([link, speaker], () => qrCode(link, speaker.say("joinCode"))) : nothing}
    <div class="stack">
      ${link ? ("use" in address ? toType : toSend) : needed}
      ${isThisComputer(location) ? folderField(context, found) : nothing}
      ${count ? html`<div class="notice spread">${speaker.say("joinOccupied", { count })}${newClass}</div>` : nothing}
    </div>`;
}

/** A line of an address breaks between its pieces if it can. */
const piece = (text: string): TemplateResult => html`<span>${text}</span>`;

function copier({ board, speaker }: Context, link: string): TemplateResult {
  const { copied } = board.passing;
  const copy = async (): Promise<void> => board.pass({ copied: await copyText(link) });
  return html`<div class="cluster">
      <button class="button" @click=${copy}>${icon("link")}${speaker.say("copyLink")}</button>
      <span role="status">${copied ? speaker.say("linkCopied") : nothing}</span>
    </div>
    ${copied === false ? html`<textarea readonly aria-label=${speaker.say("copyLink")} .value=${link}></textarea>` : nothing}`;
}

function folderField(
  { board, speaker }: Context,
  found: ReturnType<typeof folderFor>,
): TemplateResult {
  const invalid = typeof found === "string";
  const remark = invalid ? "joinBadFolder" : found && isThisComputer(found) && "joinLocal";
  return html`<div class="folder">
    ${line({
      label: speaker.say("joinFolder"),
      value: board.state.folder,
      change: (folder) => board.change({ folder }),
      placeholder: speaker.say("joinExample"),
      keyboard: "url",
      note: "folder-note",
      invalid,
    })}
    <p id="folder-note" class="note warning">${remark ? speaker.say(remark) : nothing}</p>
  </div>`;
}
