// The figures' public surface. This file ships as dist/ionah-figures.d.ts.

/** A figure with a property for each of its options, which mirrors the attribute of that name. */
export type IonahFigure<Option extends string = never> = HTMLElement & {
  /** Mirrors `for`: the id of the tower to follow. */
  htmlFor: string | null | undefined;
} & { [name in Option | "theme"]: string | number | bigint | null | undefined };

export interface FigureTagNameMap {
  "ionah-counter": IonahFigure<"kind" | "disks" | "bases" | "algorithm" | "show" | "number">;
  "ionah-steps": IonahFigure<"kind" | "disks" | "bases" | "algorithm">;
  "ionah-table": IonahFigure<"algorithm" | "disks" | "rows">;
  "ionah-ratios": IonahFigure<"disks" | "show">;
  "ionah-crossings": IonahFigure<"disks">;
  "ionah-map": IonahFigure<"kind" | "disks" | "bases" | "routes">;
  "ionah-legend": IonahFigure<"since">;
  "ionah-balance": IonahFigure<"weights" | "load">;
}

declare global {
  interface HTMLElementTagNameMap extends FigureTagNameMap {}
}
