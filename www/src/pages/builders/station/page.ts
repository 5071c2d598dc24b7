import { html, type TemplateResult } from "lit";
import { segments } from "../../../kit/controls/fields";
import { download, fileNameFor } from "../../../kit/files/download";
import { languageName } from "../../../kit/words/speaker";
import { ownCopy } from "../../shell/carried";
import { downloadButton } from "../../shell/handover";
import { visitorLanguages } from "../../shell/languages";
import { drawer } from "../../shell/page";
import { type Desk, filePicker, note } from "./desk";
import { MAX_TEXT_LENGTH, takeHomePage, textsOf } from "./draft";
import {
  languageFields,
  museumFields,
  runningFields,
  sceneFields,
  takeHomeFields,
  textFields,
} from "./fields";
import { draftIn, elementOf } from "./station-file";

/** The element comes before the scripts, and a logo and all texts fit into this many bytes. */
const HEAD_OF_FILE = 4 * 2 ** 20;

/** What keeps the station from being handed out. */
function obstacle({ draft, fault, speaker }: Desk): string | undefined {
  const long = textsOf(draft).find(({ words }) => words.length > MAX_TEXT_LENGTH);
  if (long) {
    const values = { language: languageName(long.lang), count: MAX_TEXT_LENGTH };
    return speaker.say("textTooLong", { ...values, start: long.words.slice(0, 20) });
  }
  if (fault?.option === "idle") return speaker.say("badIdle");
  const badAddress = typeof takeHomePage(draft.takeHome) === "string";
  if (badAddress || fault?.option === "take-home") return speaker.say("badTakeHome");
  return fault?.message;
}

function handover(desk: Desk): TemplateResult {
  const { draft, speaker, choose } = desk;
  const blocked = obstacle(desk);
  const save = (): void => {
    const name = `${fileNameFor(`${draft.name} station`, "station")}.html`;
    const copy = {
      title: draft.name || "Ionah",
      languages: draft.languages,
      element: elementOf(draft),
    };
    download(name, ownCopy("station.html", copy));
    choose({}, { beside: "download", word: "downloaded", values: { name } });
  };
  return html`<div class="one-file">
    ${downloadButton({ label: speaker.say("downloadStation"), save, primary: true, enabled: !blocked })}
    ${blocked ? html`<p class="note warning" role="alert">${blocked}</p>` : note(desk, "download", speaker.say("stationNote"))}
  </div>`;
}

function opener(desk: Desk): TemplateResult {
  const { speaker, choose } = desk;
  const open = async (file: File): Promise<void> => {
    const opened = draftIn(await file.slice(0, HEAD_OF_FILE).text(), visitorLanguages());
    const word = opened ? "opened" : "notAStation";
    choose(opened ?? {}, { beside: "open", word, values: { name: file.name }, warning: !opened });
  };
  return html`<div class="gallery cluster">${filePicker("open", speaker.say("open"), ".html,.htm", open)}${note(desk, "open", "")}</div>`;
}

export function page(desk: Desk): TemplateResult {
  const { draft, viewpoint, speaker, preview, look } = desk;
  preview.screen.classList.toggle("upright", viewpoint.upright);
  const turn = segments({
    label: speaker.say("preview"),
    entries: [
      ["", speaker.say("landscape")],
      ["upright", speaker.say("upright")],
    ],
    chosen: viewpoint.upright ? "upright" : "",
    change: (way) => look({ upright: way !== "" }),
  });
  return html`<main>
    ${opener(desk)}
    <div class="fields basics">${museumFields(desk)}${sceneFields(desk)}${languageFields(desk)}</div>
    <div class="result">
      <section class="preview" aria-label=${speaker.say("preview")}>
        <div class="screen">${preview.screen}</div>
      </section>
      <div class="turn">${turn}</div>
      ${handover(desk)}
    </div>
    <div class="drawers">
      ${drawer(speaker.say("texts"), textsOf(draft).length > 0, textFields(desk))}
      ${drawer(speaker.say("takeHome"), draft.takeHome !== "", takeHomeFields(desk))}
      ${drawer(speaker.say("running"), draft.idle !== "" || draft.sound || draft.usage, runningFields(desk))}
    </div>
  </main>`;
}
