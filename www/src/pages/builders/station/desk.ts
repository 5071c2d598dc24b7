import { html, nothing, type TemplateResult } from "lit";
import type { OptionFault } from "../../../api/tower";
import type { Speaker, Values } from "../../../kit/words/speaker";
import type { Draft } from "./draft";
import type { Preview } from "./preview";
import type { Word } from "./words";

/** What came of the last thing that the curator did, shown beside the control that did it. */
export interface Remark {
  beside: "logo" | "open" | "download";
  word: Word;
  values?: Values;
  warning?: boolean;
}

/** How the curator is looking at the draft. None of it goes into the file. */
export interface Viewpoint {
  page: string;
  upright: boolean;
  /** The language whose texts are being written. */
  writing: string;
}

export interface Desk {
  draft: Draft;
  viewpoint: Viewpoint;
  speaker: Speaker<Word>;
  preview: Preview;
  fault: OptionFault | undefined;
  remark: Remark | undefined;
  choose(choices: Partial<Draft>, remark?: Remark): void;
  look(viewpoint: Partial<Viewpoint>): void;
}

export function note(desk: Desk, beside: Remark["beside"], usual: string): TemplateResult {
  const remark = desk.remark?.beside === beside ? desk.remark : undefined;
  const words = remark ? desk.speaker.say(remark.word, remark.values) : usual;
  return html`<p class="note ${remark?.warning ? "warning" : ""}" id="${beside}-note" aria-live="polite">${words}</p>`;
}

/** A button that asks for a file. Choosing the same file again counts too. */
export function filePicker(
  id: Remark["beside"],
  label: string,
  accept: string,
  take: (file: File) => unknown,
): TemplateResult {
  const change = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const [file] = input.files ?? [];
    input.value = "";
    if (file) take(file);
  };
  return html`<label class="button picker">${label}<input type="file" id=${id} accept=${accept || nothing} aria-describedby="${id}-note" @change=${change}></label>`;
}
