// The ways to hand an assignment out: a link, one file, a SCORM package, and paper.

import { html, nothing, type TemplateResult } from "lit-html";
import { codeOf, elementOf, linkTo, scormPackage } from "../../../../coursework/format/files";
import { fragmentOf } from "../../../../kit/address/write";
import { fileNameFor } from "../../../../kit/files/download";
import { tag } from "../../../../kit/files/markup";
import { assignmentKit, playedIn, worksheet } from "../../../paper/for-assignment";
import { kitObstacle, MAX_KIT_DISKS } from "../../../paper/kit";
import { carried } from "../../../shell/carried";
import { note, type Remark } from "../../../shell/desk";
import { folderFor } from "../../../shell/folder";
import { carriedFiles, copyableLink, fileButton, folderField } from "../../../shell/handover";
import { drawer } from "../../../shell/page";
import { answerKey } from "../answer-key";
import type { Word } from "../words";
import type { Desk } from "./desk";

const PAGE = "assignment.html";

/** A class may be at work on it from now on, so even a ready-made one keeps its `id` when it is edited. */
function claim({ draft, choose }: Desk): void {
  if (draft.from) choose({ from: undefined });
}

function handingOut(desk: Desk): Desk {
  const tell = (remark: Remark): void => {
    claim(desk);
    desk.tell(remark);
  };
  return { ...desk, tell };
}

export function handover(desk: Desk): TemplateResult {
  const { assignment, speaker, sound } = desk;
  const title = assignment.heading.trim() || speaker.say("assignmentHeading");
  const page = (scorm: boolean): Promise<string> =>
    carried(PAGE, {
      title,
      languages: [assignment.lang || "en"],
      body: tag("main", {}, elementOf(assignment, scorm)),
    });
  const file = (
    word: Word,
    ending: string,
    contents: () => BlobPart | Promise<BlobPart>,
    teller = handingOut(desk),
    enabled = sound,
  ): TemplateResult => {
    const look = { label: speaker.say(word), enabled, primary: word === "download" };
    return fileButton(teller, look, fileNameFor(title, "assignment") + ending, contents);
  };
  const paper = (word: Word, contents: () => string, enabled = sound): TemplateResult =>
    file(word, `-${fileNameFor(speaker.say(word))}.html`, contents, desk, enabled);
  const played = sound ? playedIn(assignment) : [];
  const withoutKit = played.flatMap(({ facts, step }) => {
    const obstacle = kitObstacle(facts.puzzle);
    const why = obstacle && speaker.say(obstacle, { limit: MAX_KIT_DISKS });
    return why ? speaker.say("notInKit", { number: step, why }) : [];
  });
  const kitNote = sound && played.length === 0 ? speaker.say("kitNoPuzzle") : withoutKit.join(" ");
  const flawed = desk.appraisals.flatMap(({ level }, at) =>
    level === "fine" ? [] : speaker.number(at + 1),
  );
  const steps = speaker.list(flawed, "conjunction");
  return html`<section class="handover panel" aria-labelledby="handover">
    <h2 id="handover" tabindex="-1">${speaker.say("handOut")}</h2>
    ${flawed.length ? html`<p class="warning">${speaker.say(sound ? "checkSteps" : "mendSteps", { steps })}</p>` : nothing}
    <div class="fields">${sound ? toBoard(desk) : nothing}${link(desk)}</div>
    <div class="fields">
      <div class="pairs">
        ${file("download", ".html", () => page(false))}
        ${file("scorm", ".scorm.zip", async () => scormPackage(assignment, await page(true)))}
        ${paper("worksheet", () => worksheet(assignment))}
        ${paper("answerKey", () => answerKey(assignment, speaker))}
        ${paper("kit", () => assignmentKit(assignment), played.length > withoutKit.length)}
      </div>
      ${kitNote ? html`<p class="note">${kitNote}</p>` : nothing}
      ${note(desk, "download", speaker.say("fileNote"))}
      <p>${speaker.parts("collect", { table: speaker.say("classTable") }, (_, name) => html`<a href="class.html#lang=${speaker.lang}" target="_blank">${name}</a>`)}</p>
    </div>
  </section>`;
}

function toBoard(desk: Desk): TemplateResult {
  const folder = desk.draft.address || undefined;
  const address = fragmentOf({ board: "show", folder, code: codeOf(desk.assignment) });
  return html`<a class="button" href="class.html${address}" target="_blank" @click=${() => claim(desk)}>${desk.speaker.say("toBoard")}</a>`;
}

/** A builder on the web has the page beside it. Otherwise the teacher is asked where it will be. */
function link(desk: Desk): TemplateResult {
  const { draft, assignment, speaker, sound } = desk;
  const folder = folderFor(draft.address);
  const copy = (found: URL): TemplateResult =>
    html`<div @copy=${() => claim(desk)}>${copyableLink(handingOut(desk), speaker.say("link"), linkTo(assignment, found), speaker.say("linkNote"))}</div>`;
  const hosting = html`<p>${speaker.say("uploadStep")}</p>
    ${carriedFiles(desk, [PAGE])}
    ${folderField(desk)}`;
  const hosted = folderFor() !== undefined;
  const made = folder instanceof URL && sound ? copy(folder) : nothing;
  return hosted
    ? html`${made}${drawer(speaker.say("ownWebsite"), !!draft.address, hosting)}`
    : html`<p><b>${speaker.say("link")}</b></p>${hosting}${made}`;
}
