import type { Assignment } from "../../../../coursework/format/assignment";
import type { BuilderDesk } from "../../../shell/desk";
import type { Appraisal } from "../appraisal";
import { type Choices, revised } from "../choices";
import type { Word } from "../words";

export type SharedDesk = BuilderDesk<Choices, Word>;

export interface Desk extends SharedDesk {
  assignment: Assignment;
  /** By step. */
  appraisals: readonly Appraisal[];
  headingFits: boolean;
  /** It can be handed out. */
  sound: boolean;
}

export function revise({ draft, choose }: Desk, changes: Partial<Assignment>): void {
  choose(revised(draft, changes));
}
