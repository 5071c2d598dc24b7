// With `next`: the best count at each height, and after a win what to try, as pictures.

import { html, nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { icon } from "../../../kit/controls/icons";
import { ladder } from "../../../widgets/ladder";
import type { TowerCanvas } from "../canvas";
import { ladderName, offers, towerOf } from "../onward";
import type { Setup } from "../setup";
import type { Context } from "./context";

const FIRST_HEIGHTS = [1, 2, 3, 4, 5];

export function nextSteps(context: Context, setup: Setup, canvas: TowerCanvas): unknown {
  const { session, view, speaker } = context;
  if (!session.settings.next || session.state.mode !== "play") return nothing;
  const offered = (): unknown => offerButtons(context, setup, canvas);
  return html`${Object.keys(setup.wins).length > 0 ? heights(context, setup) : nothing}${
    view.verdict ? guard([session.facts, speaker, canvas.element], offered) : nothing
  }`;
}

/** After the disks' own, from the top. */
const PAINTS = ["var(--red)", "#ee8a17", "var(--green)", "#1c9ac4", "#9568d6"];
const FACES = ["var(--red)", "var(--blue)"];

/** As many strokes as disks, up to seven. The tower's wasm cannot write the station's pictures. */
function heightIcon(height: number, kind: string): unknown {
  const disks = Math.min(height, 7);
  const step = Math.min(22 / disks, 4.4);
  const colours = kind === "magnetic" ? FACES : PAINTS;
  const strokes = Array.from({ length: disks }, (_, disk) => {
    const half = 2 + step * (kind === "ionah" ? disks - 1 - disk : disk) * 0.5;
    const path = `M${12 - half} ${12 + step * (disk - (disks - 1) / 2)}h${2 * half}`;
    return svg`<path d=${path} .style=${`stroke:${colours[disk % colours.length]}`}/>`;
  });
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">${strokes}</svg>`;
}

function heights({ session, view, speaker }: Context, setup: Setup): unknown {
  const { disks, kind } = session.facts;
  const wins = setup.wins[ladderName(session)] ?? {};
  const all = new Set([...FIRST_HEIGHTS, disks, ...Object.keys(wins).map(Number)]);
  return ladder(
    [...all].sort((one, other) => one - other),
    disks,
    (height) => {
      const win = wins[height];
      const best = win ? `, ${speaker.say("moves", { count: win.moves })}` : "";
      return {
        label: `${speaker.say("disks")}: ${height}${best}`,
        face: html`${heightIcon(height, kind)}${win && speaker.number(win.moves)}`,
        looks: `button ${win?.perfect ? "good" : ""}`,
        press: () => (height !== disks || view.verdict) && setup.goOn(towerOf(session, height)),
      };
    },
  );
}

function offerButtons({ session, speaker }: Context, setup: Setup, canvas: TowerCanvas): unknown {
  const buttons = offers(session).map(({ word, mark, puzzle }) => {
    const picture = canvas.pictureOf(puzzle);
    const label = speaker.say(word);
    return (
      picture &&
      html`<button
        class="button ${word}"
        part="next"
        title=${label}
        aria-label=${label}
        @click=${() => setup.goOn(puzzle, word === "watchFilm")}
      >${picture}${mark && icon(mark)}</button>`
    );
  });
  return html`<div class="next">${buttons}</div>`;
}
