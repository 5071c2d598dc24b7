import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Lane } from "../../core";
import { lane } from "../../tower/view/timeline";
import { type Algorithm, movieFor, shortName, solutionFor } from "../frame/algorithms";
import { Cursor } from "../frame/cursor";
import { Figure, optionsNamed, stylesWith } from "../frame/figure";
import { readHeight } from "../frame/options";
import type { Drawing, Scene } from "../frame/scene";
import { heightMenu, slider } from "../parts/controls";
import { asTable, note, tooTall } from "../parts/text";
import styles from "./crossings.css";

const COMPARED = ["100", "semi-free", "67", "62"] as const;
/** With one more, "100" is too long for the core to trace. */
const MOST_DISKS = 7;

interface History {
  algorithm: Algorithm;
  length: bigint;
  lanes: Lane[];
}

function historiesOf(scene: Scene, disks: number): History[] {
  return COMPARED.map((algorithm) => ({
    algorithm,
    length: solutionFor(scene, algorithm, disks).length(),
    lanes: movieFor(scene, algorithm, disks).lanes(),
  }));
}

function strip({ speaker }: Scene, { algorithm, length, lanes }: History): TemplateResult {
  const count = lanes.flatMap(({ crossings }) => crossings).length;
  return html`<li>
    <p><b>${shortName(speaker, algorithm)}</b> <span class="caption">${speaker.say("moves", { count: length })} · <b>${speaker.say("crossings", { count })}</b></span></p>
    <div class="lanes" aria-hidden="true" .style=${`--length:${length}`}>${lanes.map((each) => lane(each, Number(length)))}</div>
  </li>`;
}

function table(scene: Scene, histories: History[]): TemplateResult {
  const { speaker } = scene;
  const moves = ({ crossings }: Lane): string =>
    crossings.map(([from, to]) => `${from}–${to}`).join(", ") || "–";
  return asTable(
    scene,
    [speaker.say("figureAlgorithm"), ...[..."ABC"].map((post) => speaker.say("post", { post }))],
    histories.map(({ algorithm, lanes }) => [shortName(speaker, algorithm), ...lanes.map(moves)]),
  );
}

/** `<ionah-crossings>`: the posts' colours through each algorithm's solution, on one axis. */
export class Crossings extends Figure {
  static override properties = optionsNamed("disks");
  static override styles = stylesWith(styles);

  readonly #cursor = new Cursor();

  protected override draw(scene: Scene): Drawing {
    return { heading: scene.speaker.say("crossingsHeading"), body: this.#body(scene) };
  }

  #body(scene: Scene): unknown {
    const { speaker, shelf, tower } = scene;
    const disks = readHeight(scene, MOST_DISKS, 5);
    if (tower && tower.facts.kind !== "magnetic") return note(speaker.say("crossingsPlain"));
    if (disks > MOST_DISKS) return tooTall(scene, MOST_DISKS);
    const histories = shelf.keep(["histories", disks], () => historiesOf(scene, disks));
    const longest = histories[0]?.length ?? 1n;
    const [at, seek] = [this.#cursor.at(scene, longest), this.#cursor.seeker(scene)];
    return html`<div class="top"><ul class="key caption">
        <li><i class="red"></i>${speaker.say("crossingsRed")}</li>
        <li><i class="blue"></i>${speaker.say("crossingsBlue")}</li>
        <li><i class="ring"></i>${speaker.say("crossingsRing")}</li>
      </ul><div class="controls">${heightMenu(scene, disks, MOST_DISKS)}</div></div>
      <ol class="strips" .style=${`--longest:${longest};--at:${at}`}>
        ${guard([histories, speaker], () => histories.map((history) => strip(scene, history)))}
      </ol>
      ${seek ? html`<div class="scrubber">${slider(scene, at, longest, seek)}</div>` : nothing}
      ${guard([histories, speaker], () => table(scene, histories))}`;
  }
}
