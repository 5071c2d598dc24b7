// The starting points, each with a small picture of its tower.

import { html, type TemplateResult } from "lit";
import { stackOn, towerOn } from "../arrangement";
import { boardOf } from "../design";
import { choicesOf, isAt, STARTING_POINTS, type StartingPoint } from "../starting-points";
import type { Desk } from "./desk";
import { diskClass, diskStyle } from "./disk";

function picture(point: StartingPoint): TemplateResult {
  const board = boardOf(STARTING_POINTS[point]);
  const tower = towerOn(0, board);
  const disk = (number: number): TemplateResult =>
    html`<i class=${diskClass("R", board)} style=${diskStyle(number, board)}></i>`;
  const stacks = board.bases.map((_, post) => html`<span>${stackOn(post, tower).map(disk)}</span>`);
  return html`<span class="picture ${board.kind}" style="--disks:${board.disks}" aria-hidden="true">${stacks}</span>`;
}

export function gallery({ draft, speaker, choose }: Desk): TemplateResult {
  const card = (point: StartingPoint): TemplateResult =>
    html`<button class="button" aria-pressed=${isAt(point, draft)} @click=${() => choose(choicesOf(point), "assign")}>
      ${picture(point)}
      <span><b>${speaker.say(point)}</b> <small>${speaker.say(`${point}Note`)}</small></span>
    </button>`;
  const points = Object.keys(STARTING_POINTS) as StartingPoint[];
  return html`<section class="gallery" aria-label=${speaker.say("startingPoints")}>${points.map(card)}</section>`;
}
