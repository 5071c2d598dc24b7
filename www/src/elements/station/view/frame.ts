// What every scene has around it: a line at the top, and all of the buttons along the bottom.

import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { SceneName } from "../../../api/station";
import { sign } from "../../../kit/controls/signs";
import type { OwnTexts } from "../own-texts";
import type { Layout } from "../scenes/scene";
import type { Tour } from "../tour";
import { TITLES } from "../words";
import { key } from "./controls";

export interface View {
  tour: Tour;
  texts: OwnTexts;
  redraw(): void;
}

/** The museum's text for this slot, or else ours. A longer text is set smaller. */
export function wording({ texts }: View, slot: string, usual: string): TemplateResult {
  const own = texts.for(slot).map((child) => child.textContent?.trim());
  const { length } = own.length > 0 ? own.join("") : usual;
  return html`<slot name=${slot} dir="auto" .style=${`--letters:${length}`}>${own.length > 0 ? nothing : usual}</slot>`;
}

export function muteKey({ tour: { settings, visit, speaker }, tour, redraw }: View): unknown {
  if (!settings.sound) return nothing;
  return key({
    label: speaker.say("stationMute"),
    face: sign(visit.muted ? "muted" : "sound"),
    part: "mute",
    pressed: visit.muted,
    press: () => {
      visit.muted = !visit.muted;
      // The next visitor gets the sound back, so the reset must come.
      visit.chose(tour.state.scene, speaker.lang);
      redraw();
    },
  });
}

export function frame(view: View, name: SceneName, layout: Layout): unknown {
  const { tour } = view;
  const { speaker } = tour;
  const homeKey = key({
    label: speaker.say("stationHome"),
    face: sign("home"),
    part: "home",
    press: () => tour.show({ scene: "home" }),
  });
  return keyed(
    name,
    html`<div class="top">
        <div class="words">
          <h1 id="heading" tabindex="-1">${layout.title ?? speaker.say(TITLES[name])}</h1>
          <div class="line" aria-live="polite">${wording(view, name, layout.line)}</div>
        </div>
        ${layout.corner}
      </div>
      <div class="stage" dir="ltr">${layout.stage}</div>
      <div class="bar" dir="ltr">
        <div class="start">${homeKey}${layout.start}</div>
        <div class="middle">${layout.middle}</div>
        <div class="end">${layout.end}${muteKey(view)}</div>
      </div>`,
  );
}
