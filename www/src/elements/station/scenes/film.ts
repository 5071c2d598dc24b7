import { html, nothing } from "lit";
import type { IonahTower } from "../../../api/tower";
import { icon } from "../../../kit/controls/icons";
import { key, progress } from "../view/controls";
import { bars, DISKS } from "./film-bars";
import type { Context, Layout, Scene } from "./scene";
import { yourTurn } from "./your-turn";

/** The magnetic tower's 83 moves, with the tower's own captions and chapter bar. */
export class Film implements Scene {
  readonly #context: Context;
  readonly #tower: IonahTower;

  constructor(context: Context) {
    this.#context = context;
    this.#tower = context.tower({
      kind: "magnetic",
      disks: String(DISKS),
      mode: "watch",
      goal: "C",
      controls: "basic",
    });
    this.#tower.play();
  }

  get playing(): boolean {
    return this.#tower.state?.playing ?? false;
  }

  #yourTurn(): unknown {
    const context = this.#context;
    return context.settings.scenes.includes("magnets")
      ? yourTurn(context, "magnets", "magnetic")
      : yourTurn(context, "play", "ionah");
  }

  draw(): Layout {
    const { speaker, act } = this.#context;
    const tower = this.#tower;
    const ended = tower.state?.at === tower.state?.length;
    const toggle = this.playing ? "pause" : "play";
    return {
      title: speaker.say("magnetic"),
      line: speaker.say("stationFilmLine"),
      corner: progress(speaker, tower),
      stage: html`${tower}${ended ? [bars(speaker), this.#yourTurn()] : nothing}`,
      start: key({
        label: speaker.say(ended ? "restart" : toggle),
        face: icon(ended ? "restart" : toggle),
        looks: ended ? "" : "primary",
        press: act(() => tower[toggle]()),
      }),
    };
  }
}
