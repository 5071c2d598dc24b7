import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { button } from "../../common/button";
import { strong } from "../../common/strong";
import type { Solution } from "../../core";
import { Figure, optionsNamed, stylesWith } from "../frame/figure";
import { upTo } from "../frame/options";
import type { Drawing, Scene } from "../frame/scene";
import { movesMade, type Subject, subjectOf } from "../frame/subject";
import { heightMenu } from "../parts/controls";
import { asTable, note, tooTall } from "../parts/text";
import { Chart } from "./chart";
import styles from "./map.css";

const OPTIONS = ["kind", "disks", "bases", "routes"];
/** Only the end of a longer trail is drawn. */
const MOST_TRAIL_MOVES = 1000;

/** The positions of a solution that lead up to the one after `last` moves. */
function positions(solution: Solution, last: bigint): string[] {
  const count = Math.min(Number(last), MOST_TRAIL_MOVES) + 1;
  return upTo(count).map((nth) => solution.positionAt(last - BigInt(count - nth)));
}

/** With no tower to play on, the visitor walks the map by these. */
function walking(scene: Scene, { exhibit, facts, view }: Subject): TemplateResult {
  const { speaker } = scene;
  const legal = exhibit.legalMoves().map(({ from, to }) => from + to);
  const move = (text: string): TemplateResult => html`<button
    class="button"
    aria-disabled=${legal.includes(text) ? nothing : "true"}
    @click=${() => scene.redraw(() => exhibit.make(text))}
  >${[...text].join("→")}</button>`;
  const undo = (): void => scene.redraw(() => exhibit.undo());
  return html`<div class="controls moves">${["AB", "AC", "BA", "BC", "CA", "CB"].map(move)}</div>
    <div class="controls">
      ${heightMenu(scene, facts.disks, exhibit.mostMappedDisks())}
      ${button({ icon: "undo", shows: "always", label: speaker.say("undo"), enabled: view.canUndo, action: undo })}
    </div>`;
}

function mapOf(scene: Scene, subject: Subject): TemplateResult {
  const { speaker, shelf } = scene;
  const { exhibit, facts, state } = subject;
  const chart = shelf.keep(["chart", facts], () => new Chart(exhibit.map(), facts.disks));
  const trail = positions(shelf.hold(exhibit.shown()), movesMade(state));
  const way = shelf.hold(exhibit.solve("optimal"));
  const ahead = way ? positions(way, way.length()) : [];
  const [x, y] = chart.pointOf(state.position);
  const here = { count: chart.size, position: state.position };
  const outlook = state.solved
    ? speaker.say("mapArrived")
    : way
      ? speaker.parts("remaining", { count: way.length() }, strong)
      : speaker.say("noWayOn");
  const rows = [...trail, ...ahead.slice(1)].map((position, index) => [
    speaker.number(movesMade(state) + BigInt(index + 1 - trail.length)),
    position,
    speaker.say(index < trail.length ? "mapTrail" : "mapWay"),
  ]);
  return html`<svg class="map" viewBox=${chart.viewBox} aria-hidden="true" .style=${`--dot:${chart.dot}px`}>
      ${guard([chart], () => chart.roads())}
      <polyline class="trail" points=${chart.line(trail)}/>
      <polyline class="way" points=${chart.line(ahead)}/>
      ${guard([chart], () => chart.dots())}
      <circle class="here" r=${chart.dot + 1.3} .style=${`translate:${x}px ${y}px`}></circle>
    </svg>
    <ul class="key caption">
      <li><i class="trail"></i>${speaker.say("mapTrail")}</li>
      <li><i class="way"></i>${speaker.say("mapWay")}</li>
      ${facts.kind === "magnetic" ? html`<li>${speaker.say("mapColours")}</li>` : nothing}
    </ul>
    <p class="sentence" role=${scene.tower ? nothing : "status"}>${speaker.parts("mapHere", here, strong)}<br>${outlook}</p>
    ${scene.tower ? nothing : walking(scene, subject)}
    ${asTable(scene, [speaker.say("figureMove"), speaker.say("mapPosition"), speaker.say("mapPart")], rows)}`;
}

/** `<ionah-map>`: every position as a dot, every move as a line, and the visitor among them. */
export class PositionMap extends Figure {
  static override properties = optionsNamed(...OPTIONS);
  static override styles = stylesWith(styles);

  protected override draw(scene: Scene): Drawing {
    const heading = scene.speaker.say("mapHeading");
    const subject = subjectOf(scene, OPTIONS, { disks: "3" });
    const { bases, disks } = subject.facts;
    const most = subject.exhibit.mostMappedDisks();
    if (bases.length > 3) return { heading, body: note(scene.speaker.say("mapThreePosts")) };
    return { heading, body: disks > most ? tooTall(scene, most) : mapOf(scene, subject) };
  }
}
