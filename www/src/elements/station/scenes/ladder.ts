import { html, nothing, type TemplateResult } from "lit";
import { sign } from "../../../kit/controls/signs";
import { key, stars } from "../view/controls";
import { pointer } from "../view/glyphs";
import { towerIcon } from "../view/pictures";
import { goalPrimer, rulePrimer } from "../view/primer";
import type { Word } from "../words";
import { Game } from "./game";
import { type Context, type Layout, LEVELS, type Scene } from "./scene";

const KINDS = { play: "ionah", magnets: "magnetic" } as const;

/** `play` and `magnets`: one tower at growing heights. Every level is open from the start. */
export class Ladder implements Scene {
  readonly level: number;

  readonly #context: Context;
  readonly #name: keyof typeof KINDS;
  readonly #levels: readonly number[];
  #game: Game;

  constructor(context: Context, name: keyof typeof KINDS, level: number | undefined) {
    this.#context = context;
    this.#name = name;
    this.#levels = LEVELS[name] ?? [];
    this.level = level ?? context.visit.levels.get(name) ?? Math.min(...this.#levels);
    context.visit.levels.set(name, this.level);
    this.#game = this.#newGame();
  }

  draw(): Layout {
    const { speaker } = this.#context;
    const game = this.#game;
    const again = (): void => {
      game.leave();
      this.#game = this.#newGame();
    };
    return {
      title: game.title(speaker.say(KINDS[this.#name])),
      line: game.line(speaker.say(this.#rule)),
      corner: game.score(),
      stage: html`${game.stage()}${game.win ? nothing : this.#primer()}`,
      start: game.backKeys(again),
      middle: html`<div class="ladder">${this.#levels.map((level) => this.#rung(level))}</div>`,
      end: game.hintKey(),
    };
  }

  /** One magnet only turns over; repulsion comes with the second. */
  get #rule(): Word {
    if (this.#name === "play") return "stationPlayLine";
    return this.level === 1 ? "stationMagnetsTurn" : "stationMagnetsLine";
  }

  /** Taller towers need the room, and their players know the rule. */
  #primer(): unknown {
    const kind = KINDS[this.#name];
    const rung = this.#levels.indexOf(this.level);
    if (rung === 0) return goalPrimer(kind, this.level);
    return rung === 1 ? rulePrimer(kind) : nothing;
  }

  #newGame(): Game {
    const { visit } = this.#context;
    const rules = { kind: KINDS[this.#name], disks: String(this.level) };
    return new Game(this.#context, rules, (win) => visit.won(this.#name, this.level, win));
  }

  #rung(level: number): TemplateResult {
    const { speaker, visit, show } = this.#context;
    const win = visit.winAt(this.#name, level);
    const offered = this.#game.win && level === this.level + 1;
    const name = speaker.say("stationDisks", { count: level });
    const result = win?.perfect ? "stationLevelPerfect" : "stationLevelWon";
    const label = win ? speaker.say(result, { level: name }) : name;
    const offer = html`<span class="offer abreast" dir=${speaker.dir}>${speaker.say("stationNext")}${sign("next")}</span>${pointer()}`;
    return key({
      label: offered ? `${speaker.say("stationNext")}: ${label}` : label,
      face: html`${towerIcon({ kind: KINDS[this.#name] }, level)}${win ? stars(win.perfect ? 2 : 1) : nothing}${offered ? offer : nothing}`,
      part: "level",
      looks: offered ? "offered" : "",
      current: level === this.level,
      press: () => show({ level }),
    });
  }
}
