/** The colours of a magnet's sides, in turning order. */
export const SIDES = ["red", "blue", "yellow", "green"];

/** The picture's colours and font, as CSS writes them. */
export type Palette = Readonly<
  Record<"wood" | "metal" | "red" | "blue" | "yellow" | "green" | "guide" | "gold" | "font", string>
>;

/** For a picture in a dark room, whatever the page's theme. */
export const DARK: Palette = {
  wood: "#deae6e",
  metal: "#dbb45c",
  red: "#f04b40",
  blue: "#2a68d8",
  yellow: "#f7c81e",
  green: "#1e9e52",
  guide: "#5fd494",
  gold: "#ffc23d",
  font: "system-ui, sans-serif",
};
