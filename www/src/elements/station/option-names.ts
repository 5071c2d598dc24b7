// Apart from their readers, so that station.html and the builder can name them cheaply.

export const SCENES = ["play", "magnets", "film", "why", "legend", "invent"] as const;
export const OPTIONS = [
  "scenes",
  "languages",
  "idle",
  "take-home",
  "theme",
  "sound",
  "usage",
  "lang",
] as const;
export const USUAL_IDLE = 60;

export type OptionName = (typeof OPTIONS)[number];
