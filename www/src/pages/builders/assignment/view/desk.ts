import { html, nothing, type TemplateResult } from "lit";
import type { Assignment } from "../../../../coursework/format/assignment";
import type { Appraisal } from "../appraisal";
import type { Draft } from "../draft";
import type { BuilderSpeaker } from "../words";

/** What has just happened. It stands beside its cause until the next change. */
export interface Remark {
  beside: "start" | "steps" | "download" | "link";
  text: string;
  warning?: boolean;
  /** Going back in the history takes it back. */
  undoable?: boolean;
}

export interface Desk extends Draft {
  speaker: BuilderSpeaker;
  /** By step. */
  appraisals: readonly Appraisal[];
  headingFits: boolean;
  /** It can be handed out. */
  sound: boolean;
  remark: Remark | undefined;
  /** A change that drops something comes with a remark, and can be undone. */
  choose(choices: Partial<Draft>, undoable?: Remark): void;
  open(source: File): void;
  tell(remark: Remark): void;
}

export function revise({ assignment, choose }: Desk, changes: Partial<Assignment>): void {
  choose({ assignment: { ...assignment, ...changes } });
}

export function remarkBeside(
  place: Remark["beside"],
  { remark, speaker }: Desk,
  usual?: string,
): TemplateResult {
  const own = remark?.beside === place ? remark : undefined;
  const undo = html` <button class="plain" @click=${({ detail }: MouseEvent) => detail < 2 && history.back()}>${speaker.say("undo")}</button>`;
  return html`<p class="note ${own?.warning ? "warning" : ""}" role="status">${own?.text ?? usual}${own?.undoable ? undo : nothing}</p>`;
}
