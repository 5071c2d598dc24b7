// Pictures and films of the preview.

import { html, type TemplateResult } from "lit";
import type * as api from "../../../../api/export";
import type { IonahTower } from "../../../../api/tower";
import { segments } from "../../../../kit/controls/fields";
import { messageOf } from "../../../../kit/element/option-values";
import { download, fileNameFor } from "../../../../kit/files/download";
import { note } from "../../../shell/desk";
import { downloadButton } from "../../../shell/handover";
import type { Word } from "../words";
import { type Desk, titleOf } from "./desk";

declare const Ionah: typeof api;

const SIZES = {
  export720: { width: 1280, height: 720 },
  export1080: { width: 1920, height: 1080 },
  exportUpright: { width: 1080, height: 1920 },
} as const;
const FORMATS = {
  SVG: "image/svg+xml",
  PNG: "image/png",
  MP4: "video/mp4",
  GIF: "image/gif",
} as const;
/** By the name of the error. */
const FAILURES: Readonly<Record<string, Word>> = {
  AbortError: "exportCancelled",
  RangeError: "exportTooLong",
  NotSupportedError: "exportNoEncoder",
  NotFoundError: "exportNoSolution",
};

type Format = keyof typeof FORMATS;

/** A game that nobody has begun would make a film of nothing, so a hidden twin shows a solution. */
async function filmOf(preview: IonahTower, options: api.FilmOptions): Promise<Blob> {
  const unplayed = preview.state?.mode === "play" && preview.state.moveCount === 0;
  const tower = unplayed ? (preview.cloneNode() as IonahTower) : preview;
  if (unplayed) {
    const quiet = { hidden: true, kiosk: false, autoplay: false, remember: null };
    document.body.append(Object.assign(tower, quiet, { mode: "watch", moves: null }));
  }
  try {
    await tower.ready;
    if (!tower.state || tower.state.length === "0") throw new DOMException("", "NotFoundError");
    return await Ionah.film(tower, options);
  } finally {
    if (unplayed) tower.remove();
  }
}

// Neither is part of the draft.
let size: keyof typeof SIZES = "export720";
let work: { stop: AbortController; percent: number } | undefined;

export function exportFields(desk: Desk): TemplateResult {
  const { speaker, error, redraw } = desk;
  const enabled = !work && !error;
  const sizes = segments({
    label: speaker.say("exportSize"),
    entries: Object.keys(SIZES).map((name) => [name, speaker.say(name as Word)]),
    chosen: size,
    change(name) {
      size = name as keyof typeof SIZES;
      redraw();
    },
  });
  const offer = (title: Word, advice: Word, formats: Format[]): TemplateResult =>
    html`<fieldset class="field">
      <legend>${speaker.say(title)}</legend>
      <div class="row files">${formats.map((label) => downloadButton({ label, enabled }, () => save(desk, label)))}</div>
      <p class="note">${speaker.say(advice)}</p>
    </fieldset>`;
  const progress =
    work &&
    html`<div class="row working">
      <progress max="100" value=${work.percent} aria-label=${speaker.say("exportWorking")}></progress>
      <button class="button" @click=${() => work?.stop.abort()}>${speaker.say("exportCancel")}</button>
    </div>`;
  return html`<div class="fields export">${sizes}
    ${offer("exportPicture", "exportPictureNote", ["SVG", "PNG"])}
    ${offer("exportFilm", "exportFilmNote", ["MP4", "GIF"])}
    ${progress}
    ${note(desk, "export", work && speaker.say("exportWorking"))}
  </div>`;
}

async function save(desk: Desk, format: Format): Promise<void> {
  const { speaker, preview } = desk;
  const type = FORMATS[format];
  const name = `${fileNameFor(titleOf(desk))}.${format.toLowerCase()}`;
  const pressed = document.activeElement;
  let outcome = { text: speaker.say("exportSaved", { name }), warning: false };
  try {
    const still = type === "image/svg+xml" || type === "image/png";
    const making = still
      ? Ionah.picture(preview.tower, { type, ...SIZES[size] })
      : filmOf(preview.tower, { type, ...SIZES[size], ...begin(desk) });
    download(name, await making);
  } catch (error) {
    const word = FAILURES[Object(error).name] ?? "exportFailed";
    const text = speaker.say(word, { message: messageOf(error) });
    outcome = { text, warning: word !== "exportCancelled" };
  }
  // Cancel is about to go, and the keyboard should not go with it.
  if (document.activeElement?.closest(".working")) (pressed as HTMLElement | null)?.focus();
  work = undefined;
  desk.tell({ beside: "export", ...outcome });
}

function begin({ speaker, tell, redraw }: Desk): Pick<api.FilmOptions, "signal" | "onProgress"> {
  const begun = { stop: new AbortController(), percent: 0 };
  work = begun;
  tell({ beside: "export", text: speaker.say("exportWorking") });
  document.querySelector("#export-note")?.scrollIntoView({ block: "nearest" });
  const onProgress = (done: number): void => {
    if (begun.percent === Math.floor(done * 100)) return;
    begun.percent = Math.floor(done * 100);
    redraw();
  };
  return { signal: begun.stop.signal, onProgress };
}
