import type { FigureSpeaker } from "../words";
import type { Cache } from "./cache";
import type { Subject } from "./subject";

/** By name. One named after an option, as `load` or `load.chosen`, goes when the embedder sets that. */
export type Choices = Readonly<Record<string, string | number | bigint>>;

/** All that one drawing of a figure has to work with. */
export interface Context {
  speaker: FigureSpeaker;
  cache: Cache;
  /** The tower that `for` names. */
  tower: Subject | undefined;
  /** The visitor's choice for an option, else the embedder's; blank if there is neither. */
  option(name: string): string;
  /** All that a visitor does in a figure is a choice, which the tab keeps. */
  chosen(name: string): string | undefined;
  choose(choices: Choices): void;
  /** Redraws after a time, unless the figure is off the screen by then or is drawn first. */
  after(milliseconds: number, change?: () => void): void;
}

export interface Drawing {
  heading: string;
  body: unknown;
}
