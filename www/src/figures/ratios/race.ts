import { html, nothing, type TemplateResult } from "lit";
import { button } from "../../common/button";
import { strong } from "../../common/strong";
import { type Algorithm, MAGNETIC, movieFor, shortName, solutionFor } from "../frame/algorithms";
import { atMost, Cursor } from "../frame/cursor";
import type { Scene } from "../frame/scene";
import { heightMenu, scrubber } from "../parts/controls";
import { posts } from "../parts/sketch";

export const MOST_RACING_DISKS = 8;

const TICK_MILLISECONDS = 110;
/** A taller tower makes several moves a tick, so that no race outlasts a class's patience. */
const MOST_TICKS = 150n;

/** Every algorithm at the same move: the tied tower's, or the race's own. */
export class Race {
  readonly #disks: number;
  readonly #cursor = new Cursor();
  #running = false;

  constructor(disks: number) {
    this.#disks = disks;
  }

  draw(scene: Scene): TemplateResult {
    const { tower, speaker } = scene;
    const longest = solutionFor(scene, "100", this.#disks).length();
    const [at, seek] = [this.#cursor.at(scene, longest), this.#cursor.seeker(scene)];
    if (tower || at === longest) this.#running = false;
    if (this.#running) {
      scene.after(TICK_MILLISECONDS, () => (this.#cursor.own += longest / MOST_TICKS + 1n));
    }
    const toggle = (): void => {
      this.#running = !this.#running;
      seek?.(at % longest);
    };
    const scrub = (to: bigint): void => {
      this.#running = false;
      seek?.(to);
    };
    const icon = this.#running ? "pause" : "play";
    const start = button({
      icon,
      label: speaker.say(icon),
      shows: "always",
      primary: true,
      action: toggle,
    });
    return html`<ol class="race">${MAGNETIC.map((algorithm) => this.#lane(scene, algorithm, at, longest))}</ol>
      <div class="controls">
        ${tower ? nothing : start}
        ${heightMenu(scene, this.#disks, MOST_RACING_DISKS)}
        ${seek ? scrubber(scene, at, longest, scrub) : nothing}
      </div>`;
  }

  #lane(scene: Scene, algorithm: Algorithm, at: bigint, longest: bigint): TemplateResult {
    const length = solutionFor(scene, algorithm, this.#disks).length();
    const made = atMost(at, length);
    const movie = movieFor(scene, algorithm, this.#disks);
    movie.seek(made);
    const count = scene.speaker.parts("ratiosProgress", { made, length }, strong);
    return html`<li class=${made === length ? "finished" : ""} data-algorithm=${algorithm}>
      ${posts(movie.view().stacks, this.#disks, 76)}
      <b class="name">${shortName(scene.speaker, algorithm)}</b>
      <span class="count">${made === length ? "✓ " : nothing}${count}</span>
      <span class="course" .style=${`--length:${length};--longest:${longest};--made:${made}`}></span>
    </li>`;
  }
}
