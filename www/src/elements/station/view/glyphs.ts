// Icons that only a station has, so that one tower does not carry them.

import { html, type TemplateResult } from "lit";
import { pathIcon } from "../../../kit/controls/icons";

const SPEAKER = "M3.5 9.5h3.5l5-4.5v14l-5-4.5H3.5z";

/** On a grid of 24. */
const OUTLINES = {
  home: "M2.5 12 12 3.5l9.5 8.5M5.5 10v10.5H10v-6h4v6h4.5V10",
  next: "m13 5 7 7-7 7m7-7H4",
  close: "m6 6 12 12M18 6 6 18",
  less: "M6 12h12",
  more: "M6 12h12m-6-6v12",
  sound: `${SPEAKER}M15.5 9a4.2 4.2 0 0 1 0 6m2.8-8.8a8.2 8.2 0 0 1 0 11.6`,
  muted: `${SPEAKER}M16 9.5l5 5m0-5-5 5`,
  phone: "M8.5 2.5h7a2 2 0 0 1 2 2v15a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2v-15a2 2 0 0 1 2-2zM11 18h2",
  hourglass: "M5 3h14M5 21h14M7 3v3c0 3 5 4 5 6s-5 3-5 6v3M17 3v3c0 3-5 4-5 6s5 3 5 6v3m-7-2h4",
  tick: "m5 12.5 5 5 9-10",
  person: "M12 11a3.8 3.8 0 1 1 0-7.6 3.8 3.8 0 0 1 0 7.6zm-7 9.5a7 6 0 0 1 14 0z",
  move: "M4 19C4 3 19 3 19 18m-3.5-3.5L19 18.5l3-4.3",
};

export function glyph(name: keyof typeof OUTLINES): TemplateResult {
  return pathIcon(OUTLINES[name]);
}

export function star(earned = true): TemplateResult {
  return html`<svg class="star ${earned ? "earned" : ""}" viewBox="0 0 24 24" aria-hidden="true"><path d="m12 2.5 2.9 6.2 6.7.8-5 4.7 1.3 6.6-5.9-3.3-5.9 3.3 1.3-6.6-5-4.7 6.7-.8z"></path></svg>`;
}

/** A hand that taps whatever it stands in. */
export function pointer(): TemplateResult {
  return html`<span class="pointer" aria-hidden="true"><svg viewBox="0 0 24 24"><path d="M8 14.2V3a1.75 1.75 0 0 1 3.5 0v6.2a1.55 1.55 0 0 1 3.1.4 1.5 1.5 0 0 1 3 .8 1.45 1.45 0 0 1 2.9.7V16c0 2.5-1.2 3.8-1.7 6.5H10c-1-2-4.4-5.4-6-7.9-1-1.7.9-2.9 2.2-1.9z"></path></svg></span>`;
}
