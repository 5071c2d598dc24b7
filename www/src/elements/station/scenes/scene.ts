import type { SceneName, StationState } from "../../../api/station";
import type { IonahTower } from "../../../api/tower";
import type { Settings } from "../options";
import type { Visit } from "../visit";
import type { StationSpeaker } from "../words";

/** What a scene has to work with, from when it opens until it is left. */
export interface Context {
  readonly speaker: StationSpeaker;
  readonly settings: Settings;
  readonly visit: Visit;
  /** The visitor's system asks for little motion. */
  readonly calm: boolean;
  /** Aborts when the scene is left. */
  readonly signal: AbortSignal;
  /** A listener that makes a change and redraws. If the change throws, the station goes home. */
  act<Given extends unknown[]>(change?: (...given: Given) => unknown): (...given: Given) => void;
  show(state: Partial<StationState>): void;
  /** A tower with no controls of its own. The scene is redrawn whenever it changes. */
  tower(options: Readonly<Record<string, string>>): IonahTower;
}

export interface Layout {
  /** The one line for the parent. The museum's own text takes its place. */
  line: string;
  /** Stands over the line, if the scene's name will not do. */
  title?: string;
  corner?: unknown;
  stage: unknown;
  /** Along the bottom: beside the home button, in the middle, and at the far end. */
  start?: unknown;
  middle?: unknown;
  end?: unknown;
}

export interface Scene {
  readonly level?: number;
  /** A film with an end is playing, so a still visitor has not gone. */
  readonly playing?: boolean;
  draw(): Layout;
}

export type SceneMaker = (context: Context, level: number | undefined) => Scene;

/** The heights on each ladder. */
export const LEVELS: Readonly<Partial<Record<SceneName | "home", readonly number[]>>> = {
  play: [2, 3, 4, 5, 6, 7],
  magnets: [1, 2, 3, 4, 5],
};

/** One timer, which a new start replaces and leaving the scene stops. */
export function timerOf(context: Context): (seconds?: number, change?: () => void) => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  context.signal.addEventListener("abort", () => clearTimeout(timer));
  return (seconds, change) => {
    clearTimeout(timer);
    if (seconds !== undefined) timer = setTimeout(context.act(change), seconds * 1000);
  };
}
