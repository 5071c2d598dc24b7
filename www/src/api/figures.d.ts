// The figures' public surface. This file ships as dist/ionah-figures.d.ts.

/** A figure with a property for each of its options, which mirrors the attribute of that name. */
export type IonahFigure<Option extends string = never> = HTMLElement & {
  /** Mirrors `for`: the id of the tower to follow. */
  htmlFor: string | null | undefined;
  /** The tab keeps nothing of what a visitor does in it. */
  forget: boolean;
} & { [name in Option | "theme"]: string | number | bigint | null | undefined };

export type IonahRecipe = IonahFigure<"kind" | "disks" | "counts"> & {
  /** The cards as they lie now, such as "n-1 x z; 1 ? ?; ? ? ?". */
  cards: string;
  /** Plays them from the start. */
  run(): void;
};

export interface RecipeEventMap {
  "ionah-cards": CustomEvent<{ cards: string }>;
  "ionah-run": CustomEvent<{
    cards: string;
    /** At every height from 1 to 8. */
    works: boolean;
    /** The height of this run, how it ended, and a card that has to change, from 1. */
    disks: number;
    ending: "done" | "endless" | "same-place" | "illegal" | "misplaced";
    card: number | null;
  }>;
}

export interface FigureTagNameMap {
  "ionah-counter": IonahFigure<"kind" | "disks" | "bases" | "algorithm" | "show" | "number">;
  "ionah-steps": IonahFigure<"kind" | "disks" | "bases" | "algorithm">;
  "ionah-table": IonahFigure<"algorithm" | "disks" | "rows">;
  "ionah-ratios": IonahFigure<"disks" | "show">;
  "ionah-crossings": IonahFigure<"disks">;
  "ionah-map": IonahFigure<"kind" | "disks" | "bases" | "routes" | "sides" | "show">;
  "ionah-legend": IonahFigure<"since">;
  "ionah-balance": IonahFigure<"weights" | "load">;
  "ionah-recipe": IonahRecipe;
}

declare global {
  interface HTMLElementTagNameMap extends FigureTagNameMap {}
  interface GlobalEventHandlersEventMap extends RecipeEventMap {}
}
