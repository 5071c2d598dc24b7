import type { Counting } from "../counting";
import type { Change } from "../options";
import type { LabSpeaker } from "../words";

/** How the visitor looks at the counts. It outlasts a change of rules, and is kept for the tab. */
export interface View {
  /** Whether the plots run to the last height. */
  plotsAll: boolean;
  /** Its own, so that the game on the tower goes on. */
  perDiskHeight: number;
}

/** What every part of the lab is drawn from. */
export interface Context {
  speaker: LabSpeaker;
  counting: Counting;
  /** The height of the tower on show. */
  disks: number;
  view: View;
  choose(change: Change): void;
  look(change: Partial<View>): void;
}
