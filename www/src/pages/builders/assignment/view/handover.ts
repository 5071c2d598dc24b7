// The ways to hand an assignment out: a link, one file, a SCORM package, and paper.

import { html, nothing, type TemplateResult } from "lit";
import { elementOf, linkTo, scormPackage } from "../../../../coursework/format/files";
import { download, fileNameFor } from "../../../../kit/files/download";
import { carried, ownCopy } from "../../../shell/carried";
import { folderFor } from "../../../shell/folder";
import { copyable, downloadButton, folderField } from "../../../shell/handover";
import { drawer } from "../../../shell/page";
import { answerKey, worksheet } from "../paper";
import type { Word } from "../words";
import { type Desk, remarkBeside } from "./desk";

const PAGE = "assignment.html";

export function handover(desk: Desk): TemplateResult {
  const { assignment, speaker, sound, tell } = desk;
  const title = assignment.heading.trim() || speaker.say("assignmentHeading");
  const page = (scorm: boolean): string =>
    ownCopy(PAGE, {
      title,
      languages: [assignment.lang || "en"],
      element: elementOf(assignment, scorm),
    });
  const file = (word: Word, ending: string, contents: () => BlobPart): TemplateResult => {
    const save = (): void => {
      const name = fileNameFor(title, "assignment") + ending;
      download(name, contents());
      tell({ beside: "download", text: speaker.say("downloaded", { name }) });
    };
    return downloadButton({
      label: speaker.say(word),
      save,
      enabled: sound,
      primary: word === "download",
    });
  };
  const paper = (word: Word, contents: () => string): TemplateResult =>
    file(word, `-${fileNameFor(speaker.say(word))}.html`, contents);
  const flawed = desk.appraisals.flatMap(({ level }, at) =>
    level === "fine" ? [] : speaker.number(at + 1),
  );
  const steps = speaker.list(flawed, "conjunction");
  return html`<section class="handover panel" aria-labelledby="handover">
    <h2 id="handover" tabindex="-1">${speaker.say("handOut")}</h2>
    ${flawed.length ? html`<p class="warning">${speaker.say(sound ? "checkSteps" : "mendSteps", { steps })}</p>` : nothing}
    <div class="fields">${link(desk)}</div>
    <div class="fields">
      <div class="pairs">
        ${file("download", ".html", () => page(false))}
        ${file("scorm", ".scorm.zip", () => scormPackage(assignment, page(true)))}
        ${paper("worksheet", () => worksheet(assignment))}
        ${paper("answerKey", () => answerKey(assignment, speaker))}
      </div>
      ${remarkBeside("download", desk, speaker.say("fileNote"))}
      <p>${speaker.parts("collect", { table: speaker.say("classTable") }, (_, name) => html`<a href="class.html#lang=${speaker.lang}" target="_blank">${name}</a>`)}</p>
    </div>
  </section>`;
}

/** A builder on the web has the page beside it. Otherwise the teacher is asked where it will be. */
function link(desk: Desk): TemplateResult {
  const { assignment, speaker, address = "", remark, sound, choose, tell } = desk;
  const folder = folderFor(address);
  const copy = (found: URL): TemplateResult =>
    copyable(speaker, {
      id: "link",
      label: speaker.say("link"),
      text: linkTo(assignment, found),
      remark: remark?.beside === "link" ? remark.text : speaker.say("linkNote"),
      tell: (text) => tell({ beside: "link", text }),
    });
  const hosting = html`<p>${speaker.say("uploadStep")}</p>
    <div>${downloadButton({ label: PAGE, save: () => download(PAGE, carried(PAGE)) })}</div>
    ${folderField(speaker, address, (typed) => choose({ address: typed }))}`;
  const hosted = folderFor() !== undefined;
  const made = folder instanceof URL && sound ? copy(folder) : nothing;
  return hosted
    ? html`${made}${drawer(speaker.say("ownWebsite"), address !== "", hosting)}`
    : html`<p><b>${speaker.say("link")}</b></p>${hosting}${made}`;
}
