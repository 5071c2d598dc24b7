// Ways to take the counts elsewhere, and whose ideas they rest on.

import { html, nothing, type TemplateResult } from "lit";
import { sign } from "../../../kit/controls/signs";
import { download } from "../../../kit/files/download";
import type { Counting } from "../counting";
import { bFile, csv, fileStem, latex, oeisSearch } from "../tables";
import type { LabWord } from "../words";
import type { Context } from "./context";
import { title } from "./pieces";

const FILES: [word: LabWord, ending: string, write: (counting: Counting) => string][] = [
  ["labCsv", ".csv", csv],
  ["labLatex", ".tex", latex],
  ["labBFile", "-b-file.txt", bFile],
];

export function filesPanel({ speaker, counting }: Context): TemplateResult {
  const buttons = FILES.map(
    ([
      word,
      ending,
      write,
    ]) => html`<button type="button" class="button" aria-disabled=${counting.done ? nothing : "true"}
      @click=${() => counting.done && download(fileStem(counting) + ending, write(counting))}
    >${sign("save")}${speaker.say(word)}</button>`,
  );
  const search = counting.solvable.length
    ? html`<a class="button" href=${oeisSearch(counting)} target="_blank" rel="noreferrer">${speaker.say("labOeis")}${sign("away")}</a>`
    : nothing;
  const paper = (_: string, text: string): TemplateResult =>
    html`<a href="https://arxiv.org/abs/1011.3843" target="_blank" rel="noreferrer" dir="ltr">${text}</a>`;
  return html`<section class="files panel" part="files">
    ${title(speaker, speaker.say("labTakeAway"))}
    <div class="buttons cluster">${buttons}${search}</div>
    <p class="note">${speaker.say("labEveryDigit")}</p>
  </section>
  <p class="credit note">${speaker.parts("labCredit", { paper: "arXiv:1011.3843" }, paper)}</p>`;
}
