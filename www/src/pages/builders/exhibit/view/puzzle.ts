// The choices that are always in sight.

import { html, nothing, type TemplateResult } from "lit";
import {
  counts,
  type Entry,
  line,
  lines,
  menu,
  segments,
  tick as shellTick,
} from "../../../../kit/controls/fields";
import { subjectName } from "../../../../widgets/rule";
import { type Desk, towerName } from "./desk";
import { selectionOf, tick, typingOf } from "./fields";

export function puzzleFields(desk: Desk): TemplateResult {
  const { draft, options, board, speaker, choose } = desk;
  const towers = segments({
    label: speaker.say("tower"),
    entries: [
      ["ionah", speaker.say("kindIonah")],
      ["hanoi", speaker.say("kindHanoi")],
      ["magnetic", speaker.say("kindMagnetic")],
    ],
    chosen: options.kind ?? "",
    change: (kind) => choose({ kind }),
  });
  const heights = menu({
    label: speaker.say("disks"),
    entries: counts(1, board.mostDisks),
    chosen: draft.disks ?? "",
    change: (disks) => choose({ disks }),
  });
  const posts = segments({
    label: speaker.say("postCount"),
    entries: counts(3, board.mostPosts),
    chosen: draft.posts ?? "",
    change: (count) => choose({ posts: count }),
  });
  return html`${towers}
    <div class="row">${heights}${posts}</div>
    ${segments(selectionOf(desk, "mode", { play: "modePlay", watch: "modeWatch" }))}
    ${draft.mode === "watch" ? movieFields(desk) : nothing}
    ${line({ ...typingOf(desk, "heading"), placeholder: towerName(desk) })}
    ${lines({ ...typingOf(desk, "task"), placeholder: speaker.say("taskExample") })}`;
}

function movieFields(desk: Desk): TemplateResult {
  const { draft, options, appraisal, speaker, error, choose } = desk;
  const fitting = [...(appraisal?.movies ?? [])].map(
    ([name, count]): Entry => [
      name,
      subjectName(speaker, name) +
        (count === undefined ? "" : ` · ${speaker.say("moves", { count })}`),
    ],
  );
  const algorithms = menu({
    label: speaker.say("algorithm"),
    entries: [["", speaker.say("usualAlgorithm")], ...fitting],
    chosen: options.algorithm ?? "",
    change: (name) => choose({ algorithm: name || undefined }),
  });
  const unfit = !error && !options.algorithm && draft.algorithm;
  return html`${algorithms}
    ${unfit ? html`<p class="note">${speaker.say("algorithmUnfit", { name: subjectName(speaker, unfit) })}</p>` : nothing}
    <div class="row">${tick(desk, "autoplay")}${tick(desk, "loop")}</div>
    <div class="row">
      ${line({ ...typingOf(desk, "speed"), keyboard: "decimal", placeholder: speaker.number(1.2) })}
      ${shellTick(speaker.say("showCaptions"), options.captions === undefined, (on) => choose({ captions: on ? undefined : "false" }))}
    </div>`;
}
