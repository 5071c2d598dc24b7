import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { IonahTower } from "../../api";
import { button } from "../../common/button";
import { icon } from "../../common/icons";
import { errorNote } from "../../common/report";
import type { TowerSpeaker } from "../../words";
import type { Board } from "../board";
import type { Director } from "../director";
import type { Hands } from "../hands";
import { watches } from "../options";
import { choices } from "./choices";
import { gameControls } from "./game-controls";
import { announcer, header, headingOf } from "./header";
import { movieControls } from "./movie-controls";
import { posts } from "./posts";
import type { Scene } from "./scene";

export interface Card {
  host: IonahTower;
  director: Director;
  board: Board;
  hands: Hands;
  speaker: TowerSpeaker;
  dark: boolean;
}

/** The whole exhibit. The canvas stays through errors and new games, so it is observed once. */
export function card({ host, director, board, hands, speaker, dark }: Card): TemplateResult {
  const { show, error, inviting } = director;
  const scene = show && { show, view: show.exhibit.view(), speaker, share: () => host.share() };
  return html`<div class="theme ${dark ? "dark" : ""}" lang=${speaker.lang}>
    <div class="card ${show?.facts.kind ?? ""}" role="group" aria-label=${scene ? headingOf(scene) : nothing}>
      ${error ? errorNote(error) : nothing}
      ${scene ? header(scene, fullScreenButton(host, scene)) : nothing}
      <div class="stage" ?hidden=${Boolean(error)} .style=${`--extra:${show ? extraHeight(show.facts) : 0}`}>
        <canvas part="board" aria-hidden="true"></canvas>
        <i class="corner"></i><i class="corner"></i><i class="corner"></i>
        ${scene && !inviting ? posts(scene, board.columns(scene.show), hands) : nothing}
      </div>
      ${scene && (inviting ? invitation(scene, director) : controls(scene, director))}
      ${announcer(inviting ? undefined : scene)}
    </div>
  </div>`;
}

/** How much taller than usual the board would like to be: tall towers and goal pictures need room. */
function extraHeight({ disks, goalStacks, bases }: Scene["show"]["facts"]): number {
  const wanted = 1 + Math.min(disks - 5, 6) * 0.045 + (goalStacks ? 0.2 : 0);
  return (wanted * 3.6) / (bases.length + 0.6) - 1;
}

function controls(scene: Scene, director: Director): unknown {
  const { show, view, speaker } = scene;
  if (show.settings.controls === "none") return nothing;
  const offered = (): TemplateResult => choices(scene, director);
  return html`<div part="controls" class="controls">
    ${show.state.mode === "play" ? gameControls(scene) : movieControls(scene)}
    ${show.settings.controls === "full" ? guard([director.written, speaker, view.subject], offered) : nothing}
  </div>`;
}

/** The kiosk itself hears touches and keys; assistive technology only clicks. */
function invitation({ show, speaker }: Scene, director: Director): unknown {
  if (watches(director.written) && show.settings.controls === "none") return nothing;
  return html`<button class="invitation" @click=${() => director.welcome()}>
    <span>${icon("hand")}${speaker.say(watches(director.written) ? "inviteWatch" : "invitePlay")}</span>
  </button>`;
}

/** Once in full screen there is no button, so that visitors cannot leave. */
function fullScreenButton(host: Element, { show, speaker }: Scene): unknown {
  if (!show.settings.kiosk || !document.fullscreenEnabled || document.fullscreenElement)
    return nothing;
  const action = (): void => void host.requestFullscreen().catch(() => {});
  return button({ icon: "fullScreen", shows: "icon", label: speaker.say("fullScreen"), action });
}
