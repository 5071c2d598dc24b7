// Pictures and films of the preview.

import { html, type TemplateResult } from "lit-html";
import type * as api from "../../../../api/export";
import type { IonahTower } from "../../../../api/tower";
import { segments } from "../../../../kit/controls/fields";
import { messageOf } from "../../../../kit/element/option-values";
import { download, fileNameFor } from "../../../../kit/files/download";
import { loadScript } from "../../../../kit/files/script";
import { note } from "../../../shell/desk";
import { downloadButton } from "../../../shell/handover";
import type { Word } from "../words";
import { aside, putAside } from "./aside";
import { type Desk, nameOf } from "./desk";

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

type Made = { file: Blob & { codec?: string }; moves?: bigint };

/** A game with no move would make a film of nothing, so a hidden twin shows a solution from there. */
function twinOf(preview: IonahTower): IonahTower {
  const twin = preview.cloneNode() as IonahTower;
  Object.assign(twin, { hidden: true, kiosk: false, autoplay: false, mode: "watch" });
  const { start, goal } = preview.shown ?? {};
  // "Try it from here" has given it a start of its own.
  if (start !== preview.puzzle?.start)
    Object.assign(twin, { start, goal, scramble: null, seed: null, algorithm: null });
  return document.body.appendChild(twin);
}

async function filmOf(preview: IonahTower, options: api.FilmOptions): Promise<Made> {
  const unplayed = preview.state?.mode === "play" && preview.state.moveCount === 0;
  const tower = unplayed ? twinOf(preview) : preview;
  try {
    await tower.ready;
    const moves = BigInt(tower.state?.length ?? tower.state?.moveCount ?? 0);
    if (!moves) throw new DOMException("", "NotFoundError");
    return { moves, file: await Ionah.film(tower, options) };
  } finally {
    if (unplayed) tower.remove();
  }
}

const chosenSize = (): keyof typeof SIZES =>
  Object.hasOwn(SIZES, aside.size) ? (aside.size as keyof typeof SIZES) : "export720";

let work: AbortController | undefined;

export function exportFields(desk: Desk): TemplateResult {
  const { speaker, error, redraw } = desk;
  const enabled = !work && !error;
  const sizes = segments({
    label: speaker.say("exportSize"),
    entries: Object.keys(SIZES).map((name) => [name, speaker.say(name as Word)]),
    chosen: chosenSize(),
    change(size) {
      putAside({ size });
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
      <progress value="0" aria-label=${speaker.say("exportWorking")}></progress>
      <button class="button" @click=${() => work?.abort()}>${speaker.say("exportCancel")}</button>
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
  const size = SIZES[chosenSize()];
  const pressed = document.activeElement;
  let outcome: { text: string; warning: boolean };
  try {
    await loadScript("ionah-export.js");
    const still = type === "image/svg+xml" || type === "image/png";
    const { file, moves }: Made = still
      ? { file: await Ionah.picture(preview.tower, { type, ...size }) }
      : await filmOf(preview.tower, { type, ...size, ...begin(desk) });
    const name = `${fileNameFor(nameOf(desk, moves))}.${format.toLowerCase()}`;
    download(name, file);
    const warning = file.codec === "vp9";
    outcome = { text: speaker.say(warning ? "exportSavedVp9" : "exportSaved", { name }), warning };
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

function begin({ speaker, tell }: Desk): Pick<api.FilmOptions, "signal" | "onProgress"> {
  work = new AbortController();
  tell({ beside: "export", text: speaker.say("exportWorking") });
  document.querySelector("#export-note")?.scrollIntoView({ block: "nearest" });
  // To draw the whole builder again would take longer than a frame of the film.
  const onProgress = (done: number): void =>
    document.querySelector(".working progress")?.setAttribute("value", done.toFixed(2));
  return { signal: work.signal, onProgress };
}
