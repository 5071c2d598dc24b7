import type { View } from "../../../core/tower";
import type { TowerSpeaker } from "../../../kit/words";
import type { Helper } from "../helper";
import type { Session } from "../session";

/** What every template is drawn from. */
export interface Context {
  session: Session;
  view: View;
  speaker: TowerSpeaker;
  helper: Helper;
  share: () => string;
}
