import { html, nothing } from "lit";
import type { SceneName } from "../../../api/station";
import { key } from "../view/controls";
import { pointer } from "../view/glyphs";
import { towerIcon } from "../view/pictures";
import type { Context } from "./scene";

/** Leads from watching to a ladder, if the museum offers that one. */
export function yourTurn(context: Context, scene: SceneName, kind: string): unknown {
  const { speaker, settings, show } = context;
  if (!settings.scenes.includes(scene)) return nothing;
  const label = speaker.say("stationYourTurn");
  return key({
    label,
    face: html`${towerIcon({ kind }, 3)}<span dir=${speaker.dir}>${label}</span>${pointer()}`,
    looks: "primary wide offered your-turn",
    press: () => show({ scene }),
  });
}
