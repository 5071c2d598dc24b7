/** The colours of a magnet's sides, in turning order. */
export const SIDES = ["red", "blue", "yellow", "green"];

/** The picture's colours and font, as CSS writes them. */
export type Palette = Readonly<
  Record<"wood" | "metal" | "red" | "blue" | "yellow" | "green" | "guide" | "gold" | "font", string>
>;
