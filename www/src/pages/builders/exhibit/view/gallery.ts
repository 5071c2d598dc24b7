// The starting points, each with a small picture of its tower.

import { html, type TemplateResult } from "lit";
import { stillPicture } from "../../../../widgets/picture";
import { choicesOf, isAt, STARTING_POINTS, type StartingPoint } from "../starting-points";
import type { Desk } from "./desk";

export function gallery({ draft, speaker, step }: Desk): TemplateResult {
  const card = (point: StartingPoint): TemplateResult =>
    html`<button class="button point" aria-pressed=${isAt(point, draft)} @click=${() => step(choicesOf(point))}>
      ${stillPicture({ puzzle: choicesOf(point), width: 220, height: 130, labels: false })}
      <span><b>${speaker.say(point)}</b> <small>${speaker.say(`${point}Note`)}</small></span>
    </button>`;
  const points = Object.keys(STARTING_POINTS) as StartingPoint[];
  return html`<section class="gallery" aria-label=${speaker.say("startingPoints")}>${points.map(card)}</section>`;
}
