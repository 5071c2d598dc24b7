// The station's public surface. This file ships as dist/ionah-station.d.ts.

export type SceneName = "play" | "magnets" | "film" | "why" | "legend" | "invent";

export interface StationState {
  scene: "home" | SceneName;
  /** The number of disks in `play` and `magnets`, else null. */
  level: number | null;
  lang: string;
}

/** Each mirrors its attribute: null while that is absent. */
export interface StationOptions {
  scenes: string | null;
  languages: string | null;
  get idle(): string | null;
  set idle(value: number | string | null);
  /** Mirrors `take-home`. */
  takeHome: string | null;
  theme: string | null;
  sound: boolean;
  usage: boolean;
}

export interface StationControls {
  /** Resolves once the options are read, good or bad; rejects if wasm cannot run. */
  readonly ready: Promise<void>;
  /** Null while there is no working station. */
  readonly state: StationState | null;
  /** Goes to a scene, level or language. Throws a RangeError for one that is not on offer. */
  show(state: Partial<StationState>): void;
  /** Forgets the visitor, and returns home in the first language. */
  reset(): void;
  /** The daily totals that `usage` has kept in this browser. */
  usageCsv(): string;
}

export interface IonahStation extends HTMLElement, StationOptions, StationControls {}

export interface StationEventMap {
  "ionah-scene": CustomEvent<StationState & { state: StationState }>;
}

declare global {
  interface HTMLElementTagNameMap {
    "ionah-station": IonahStation;
  }
  interface GlobalEventHandlersEventMap extends StationEventMap {}
}
