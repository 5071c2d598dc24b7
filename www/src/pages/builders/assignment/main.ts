// dist/assignment-builder.html. Each change goes: draft → address → preview → page.

import type * as api from "../../../api/tower";
import { ready } from "../../../core/extras";
import { flawText } from "../../../coursework/flaws";
import { MAX_WORDS } from "../../../coursework/format/assignment";
import { isWithin } from "../../../coursework/format/checks";
import { codeOf } from "../../../coursework/format/files";
import { Speaker } from "../../../kit/words/speaker";
import { pageLanguage } from "../../shell/languages";
import { showPage, startPage } from "../../shell/page";
import { appraise } from "./appraisal";
import { addressOf, type Draft, draftIn, keep } from "./draft";
import { assignmentAt, assignmentIn } from "./open";
import type { Desk, Remark } from "./view/desk";
import { page } from "./view/page";
import { type BuilderSpeaker, catalogues } from "./words";

declare const Ionah: typeof api;

const preview = document.createElement("ionah-assignment");
preview.setAttribute("preview", "");
let draft: Draft;
/** The address as this page last wrote it. */
let written = "";

const speakerNow = (): BuilderSpeaker => new Speaker(pageLanguage(draft.page), catalogues);

function draw(remark?: Remark): void {
  const speaker = speakerNow();
  const { assignment } = draft;
  const appraisals = assignment.steps.map((step) => appraise(step, speaker));
  const headingFits = isWithin(assignment.heading.trim(), MAX_WORDS);
  const sound = headingFits && appraisals.every(({ level }) => level !== "error");
  const desk: Desk = {
    ...draft,
    speaker,
    appraisals,
    headingFits,
    sound,
    remark,
    choose,
    open,
    tell: draw,
  };
  const [heading, lead] = [speaker.say("pageTitle"), speaker.say("lead")];
  const changeLanguage = (tag: string): void => choose({ page: tag });
  showPage(
    { tab: "tabAssignment", speaker, heading, lead, subject: assignment.heading, changeLanguage },
    page(desk, preview),
  );
}

/** Apart from drawing, so that a remark does not turn back a preview that the teacher is trying. */
async function showPreview(): Promise<void> {
  preview.code = codeOf(draft.assignment);
  await preview.ready;
  if (preview.shadowRoot?.querySelector(".workbook")) preview.step = draft.step;
}

function choose(choices: Partial<Draft>, undoable?: Remark): void {
  // So that Back finds the draft, and not an address that only names a starting point.
  if (undoable) location.replace(addressOf(draft));
  draft = { ...draft, ...choices };
  written = addressOf(draft);
  keep(draft);
  // Not `history.replaceState`, which Safari lets a fast typist call too seldom.
  const pushes = undoable && written !== location.hash;
  location[pushes ? "assign" : "replace"](written);
  draw(undoable && { ...undoable, undoable: Boolean(pushes) });
  void showPreview();
}

async function open(source: File | string): Promise<void> {
  const name = typeof source === "string" ? speakerNow().say("pastedLink") : source.name;
  try {
    const assignment =
      typeof source === "string" ? assignmentAt(source) : await assignmentIn(source);
    choose(
      { assignment, step: 0 },
      { beside: "start", text: speakerNow().say("opened", { name }) },
    );
  } catch (error) {
    const text = speakerNow().say("notOpened", { name, message: flawText(error, speakerNow()) });
    draw({ beside: "start", text, warning: true });
  }
}

function followAddress(): void {
  if (written && written === location.hash) return;
  const found = draftIn(location.href);
  [draft, written] = [found.draft, location.hash];
  if (location.hash.includes("code=") && !found.damaged) keep(draft);
  draw(
    found.damaged
      ? { beside: "start", text: speakerNow().say("damagedAddress"), warning: true }
      : undefined,
  );
  void showPreview();
}

startPage(Promise.all([ready, Ionah.ready]), () => {
  addEventListener("hashchange", followAddress);
  addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void open(file);
  });
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const inField = event
      .composedPath()
      .some((node) => node instanceof Element && node.matches("input, textarea"));
    if (!inField && text.includes("IONAH-")) void open(text);
  });
  followAddress();
});
