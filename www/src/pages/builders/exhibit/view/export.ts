// Pictures and films of the preview. It draws itself, since a film's progress is no part of the draft.

import { html, nothing, render } from "lit";
import de from "../../../../../languages/de/builder-export.json";
import en from "../../../../../languages/en/builder-export.json";
import type * as api from "../../../../api/export";
import type { IonahTower } from "../../../../api/tower";
import { segments } from "../../../../kit/controls/fields";
import { messageOf } from "../../../../kit/element/option-values";
import { download, fileNameFor } from "../../../../kit/files/download";
import { Speaker, type Values } from "../../../../kit/words/speaker";
import { downloadButton } from "../../../shell/handover";
import { drawer } from "../../../shell/page";
import { type Desk, titleOf } from "./desk";

declare const Ionah: typeof api;

type Word = keyof typeof en;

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

class ExportPanel {
  readonly #tower: IonahTower;
  readonly #root = Object.assign(document.createElement("div"), { className: "fields export" });
  #desk: Desk | undefined;
  #speaker = new Speaker<Word>("en", { en, de });
  #size: keyof typeof SIZES = "export720";
  #work: { stop: AbortController; percent: number } | undefined;
  #outcome: { word: Word; values: Values; warning: boolean } | undefined;

  constructor(tower: IonahTower) {
    this.#tower = tower;
  }

  drawer(desk: Desk): unknown {
    this.#desk = desk;
    this.#speaker = new Speaker(desk.speaker.lang, { en, de });
    if (!this.#work) this.#outcome = undefined;
    this.#draw();
    return drawer(this.#speaker.say("exportTitle"), false, this.#root);
  }

  #draw(): void {
    const [speaker, work, outcome] = [this.#speaker, this.#work, this.#outcome];
    const enabled = !work && !this.#desk?.error;
    const size = segments({
      label: speaker.say("exportSize"),
      entries: Object.keys(SIZES).map((name) => [name, speaker.say(name as Word)]),
      chosen: this.#size,
      change: (name) => {
        this.#size = name as keyof typeof SIZES;
        this.#draw();
      },
    });
    const offer = (title: Word, note: Word, formats: Format[]): unknown =>
      html`<fieldset class="field">
        <legend>${speaker.say(title)}</legend>
        <div class="row files">${formats.map((label) => downloadButton({ label, enabled, save: () => void this.#save(label) }))}</div>
        <p class="note">${speaker.say(note)}</p>
      </fieldset>`;
    const progress =
      work &&
      html`<div class="row working">
        <progress max="100" value=${work.percent} aria-label=${speaker.say("exportWorking")}></progress>
        <button class="button" @click=${() => work.stop.abort()}>${speaker.say("exportCancel")}</button>
      </div>`;
    const said = outcome ? speaker.say(outcome.word, outcome.values) : nothing;
    render(
      html`${size}
        ${offer("exportPicture", "exportPictureNote", ["SVG", "PNG"])}
        ${offer("exportFilm", "exportFilmNote", ["MP4", "GIF"])}
        ${progress}
        <p class="note ${outcome?.warning ? "warning" : ""}" aria-live="polite">${said}</p>`,
      this.#root,
    );
  }

  async #save(format: Format): Promise<void> {
    const [type, size] = [FORMATS[format], SIZES[this.#size]];
    const name = `${fileNameFor(this.#desk ? titleOf(this.#desk) : "")}.${format.toLowerCase()}`;
    const pressed = document.activeElement;
    try {
      const still = type === "image/svg+xml" || type === "image/png";
      const making = still
        ? Ionah.picture(this.#tower, { type, ...size })
        : filmOf(this.#tower, { type, ...size, ...this.#begin() });
      download(name, await making);
      this.#outcome = { word: "exportSaved", values: { name }, warning: false };
    } catch (error) {
      const word = FAILURES[Object(error).name] ?? "exportFailed";
      const warning = word !== "exportCancelled";
      this.#outcome = { word, values: { message: messageOf(error) }, warning };
    }
    // Cancel is about to go, and the keyboard should not go with it.
    if (document.activeElement?.closest(".working")) (pressed as HTMLElement | null)?.focus();
    this.#work = undefined;
    this.#draw();
  }

  #begin(): Pick<api.FilmOptions, "signal" | "onProgress"> {
    const work = { stop: new AbortController(), percent: 0 };
    this.#work = work;
    this.#outcome = { word: "exportWorking", values: {}, warning: false };
    this.#draw();
    this.#root.lastElementChild?.scrollIntoView({ block: "nearest" });
    const onProgress = (done: number): void => {
      if (work.percent === Math.floor(done * 100)) return;
      work.percent = Math.floor(done * 100);
      this.#draw();
    };
    return { signal: work.stop.signal, onProgress };
  }
}

let panel: ExportPanel | undefined;

/** `tower` is the preview, which lasts as long as the page. */
export function exportDrawer(desk: Desk, tower: Element): unknown {
  panel ??= new ExportPanel(tower as IonahTower);
  return panel.drawer(desk);
}
