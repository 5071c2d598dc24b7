import type { View } from "../../core";
import type { TowerSpeaker } from "../../words";
import type { Show } from "../show";

/** What every template is drawn from. */
export interface Scene {
  show: Show;
  view: View;
  speaker: TowerSpeaker;
  share: () => string;
}
