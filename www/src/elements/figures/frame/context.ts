import type { FigureSpeaker } from "../words";
import type { Cache } from "./cache";
import type { Subject } from "./subject";

/** All that one drawing of a figure has to work with. */
export interface Context {
  speaker: FigureSpeaker;
  cache: Cache;
  /** The tower that `for` names. */
  tower: Subject | undefined;
  /** The visitor's choice for an option, else the embedder's; blank if there is neither. */
  option(name: string): string;
  choose(name: string, value: string | number): void;
  /** Draws again, after making a change if one is given. */
  redraw(change?: () => void): void;
  /** Redraws after a time, unless the figure is off the screen by then or is drawn first. */
  after(milliseconds: number, change?: () => void): void;
}

export interface Drawing {
  heading: string;
  body: unknown;
}
