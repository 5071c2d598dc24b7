import type { Film } from "../api/export";

/** Turns what a canvas shows, frame after frame, into a file. */
export interface Encoder {
  readonly codec: Film["codec"];
  readonly framesPerSecond: number;
  add(): Promise<void>;
  finish(): Promise<BlobPart[]>;
  /** Frees what an unfinished file holds. */
  abandon?(): Promise<void>;
}
