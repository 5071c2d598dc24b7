import { html, nothing, type TemplateResult } from "lit";
import { sign } from "../../../kit/controls/signs";
import { fewest } from "../../../widgets/rules/counts";
import { routesDiagram } from "../../../widgets/rules/routes-diagram";
import { sidesPicker, withSides } from "../../../widgets/rules/sides-picker";
import { key } from "../view/controls";
import { pointer } from "../view/glyphs";
import { towerIcon } from "../view/pictures";
import type { Invention } from "../visit";
import { Game } from "./game";
import { gatesOver } from "./invent-gates";
import type { Context, Layout, Scene } from "./scene";

const HEIGHTS = 5;

/** The lab's choices of sides and arrows, the numbers that they give, and the tower to play. */
export class Invent implements Scene {
  readonly #context: Context;
  #counts: (bigint | null)[] = [];
  #chosen = false;
  #game: Game;
  #gates: Element | undefined;

  constructor(context: Context) {
    this.#context = context;
    this.#game = this.#newGame();
  }

  draw(): Layout {
    const { speaker, visit, act } = this.#context;
    const { sides, routes, disks } = visit.invention;
    const game = this.#game;
    const choose = act((choice: Partial<Invention>) => {
      this.#chosen = true;
      Object.assign(visit.invention, choice);
      game.leave();
      this.#game = this.#newGame();
    });
    const arrows = routesDiagram({
      posts: 3,
      routes,
      label: (from, to) => speaker.say("stationRoute", { from, to }),
      change: (routes) => choose({ routes }),
    });
    const plates = sidesPicker({
      sides,
      label: (count) => speaker.say("stationSides", { count }),
      change: (sides) => choose({ sides }),
    });
    const rung = (count: bigint | null, index: number): TemplateResult => {
      const height = index + 1;
      const level = speaker.say("stationDisks", { count: height });
      return key({
        label: count
          ? speaker.say("stationInventHeight", { level, count })
          : speaker.say("stationInventNoWay", { level }),
        face: html`${towerIcon(withSides(sides), height)}<b>${count ? speaker.number(count) : sign("cross")}</b>`,
        part: "height",
        current: height === disks,
        press: () => choose({ disks: height }),
      });
    };
    return {
      title: game.title(speaker.say("stationInvent")),
      line: game.line(speaker.say("stationInventLine")),
      corner: game.score(),
      stage: html`<div class="invention">${game.stage()}${this.#gates}</div><div class="arrows">${arrows}${this.#chosen ? nothing : pointer()}</div>${plates}`,
      start: game.backKeys(() => choose({})),
      middle: html`<div class="ladder">${this.#counts.map(rung)}</div>`,
      end: game.hintKey(),
    };
  }

  #newGame(): Game {
    const { sides, routes, disks } = this.#context.visit.invention;
    const given = Object.entries({ ...withSides(sides), routes, disks: String(disks) });
    const rules = Object.fromEntries(given.filter(([, value]) => value));
    this.#counts = fewest(rules, HEIGHTS);
    const game = new Game(this.#context, rules);
    this.#gates = gatesOver(game.tower, routes, this.#context.signal);
    return game;
  }
}
