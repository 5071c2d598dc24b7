import type { SceneName, StationState } from "../../api/station";
import type { IonahTower } from "../../api/tower";
import type { Settings } from "./options";
import { Film } from "./scenes/film";
import { Invent } from "./scenes/invent";
import { Ladder } from "./scenes/ladder";
import { Legend } from "./scenes/legend";
import { type Context, LEVELS, type Scene, type SceneMaker } from "./scenes/scene";
import { Why } from "./scenes/why";
import type { Totals } from "./usage";
import { Visit } from "./visit";
import type { StationSpeaker } from "./words";

const MAKERS: Readonly<Record<SceneName, SceneMaker>> = {
  play: (context, level) => new Ladder(context, "play", level),
  magnets: (context, level) => new Ladder(context, "magnets", level),
  film: (context) => new Film(context),
  why: (context) => new Why(context),
  legend: (context) => new Legend(context),
  invent: (context) => new Invent(context),
};

export interface Station {
  speaker(): StationSpeaker;
  calm(): boolean;
  count(totals: Totals): void;
  changed(): void;
  failed(error: unknown): void;
}

/** Who is visiting and where they are. With no scene open, they are at home. */
export class Tour {
  visit: Visit;
  open: { name: SceneName; scene: Scene } | undefined;

  readonly #station: Station;
  #settings: Settings;
  #leaving = new AbortController();

  constructor(station: Station, settings: Settings) {
    this.#station = station;
    this.#settings = settings;
    this.visit = new Visit(station.count);
  }

  get settings(): Settings {
    return this.#settings;
  }

  /** The visitor stays where they are, if that is still on offer. */
  set settings(settings: Settings) {
    this.#settings = settings;
    if (!settings.languages.includes(this.visit.lang ?? "")) this.visit.lang = undefined;
    if (this.open && !settings.scenes.includes(this.open.name)) this.leave();
  }

  get state(): StationState {
    return {
      scene: this.open?.name ?? "home",
      level: this.open?.scene.level ?? null,
      lang: this.visit.lang ?? this.#settings.languages[0],
    };
  }

  get speaker(): StationSpeaker {
    return this.#station.speaker();
  }

  show({ scene = this.state.scene, level, lang = this.state.lang }: Partial<StationState>): void {
    const { scenes, languages } = this.#settings;
    offered("scene", scene, ["home", ...scenes]);
    offered("language", lang, languages);
    if (level !== undefined && level !== null) offered("level", level, LEVELS[scene] ?? []);
    const was = this.state;
    if (scene !== "home" || lang !== was.lang) this.visit.chose(scene, lang);
    if (lang !== was.lang) this.visit.lang = lang;
    if (scene !== was.scene || (level ?? was.level) !== was.level) {
      this.leave();
      if (scene !== "home") this.guard(() => this.#enter(scene, level ?? undefined));
    }
    this.#station.changed();
  }

  leave(): void {
    this.open = undefined;
    this.#leaving.abort();
  }

  forget(): void {
    this.leave();
    this.visit = new Visit(this.#station.count);
    this.#station.changed();
  }

  /** Runs a scene's code. If that fails, the visitor is at home and its games are dropped. */
  guard<Result>(run: () => Result): Result | undefined {
    try {
      return run();
    } catch (error) {
      this.#goHome();
      this.#station.failed(error);
      return undefined;
    }
  }

  #goHome(): void {
    this.leave();
    this.visit.games.clear();
    this.#station.changed();
  }

  #enter(name: SceneName, level: number | undefined): void {
    this.#leaving = new AbortController();
    this.open = { name, scene: MAKERS[name](this.#context(this.#leaving.signal), level) };
  }

  #context(signal: AbortSignal): Context {
    const tour = this;
    const station = this.#station;
    const act: Context["act"] =
      (change) =>
      (...given) => {
        if (signal.aborted) return;
        this.guard(() => change?.(...given));
        station.changed();
      };
    const tower = (options: Readonly<Record<string, string>>): IonahTower => {
      const element = document.createElement("ionah-tower");
      for (const [name, value] of Object.entries({ controls: "none", ...options }))
        element.setAttribute(name, value);
      element.addEventListener("ionah-change", act(), { signal });
      // That event goes on to the page by itself.
      element.addEventListener("ionah-error", () => this.#goHome(), { signal });
      return element;
    };
    return {
      get speaker() {
        return tour.speaker;
      },
      get settings() {
        return tour.settings;
      },
      get calm() {
        return station.calm();
      },
      visit: this.visit,
      signal,
      act,
      show: (state) => this.show(state),
      tower,
    };
  }
}

function offered(what: string, value: unknown, choices: readonly unknown[]): void {
  if (choices.includes(value)) return;
  const advice = choices.length > 0 ? `use one of ${choices.join(", ")}` : "this scene has none";
  throw new RangeError(`There is no ${what} ${JSON.stringify(value)}: ${advice}.`);
}
