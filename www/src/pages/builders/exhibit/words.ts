import de from "../../../../languages/de/builder.json";
import en from "../../../../languages/en/builder.json";
import { type ShellWord, withShellWords } from "../../shell/languages";

export type Word = keyof typeof en | ShellWord;

export const catalogues = withShellWords<keyof typeof en>({ en, de });

/** The label of each option's field. */
export const LABELS = {
  kind: "tower",
  disks: "disks",
  posts: "postCount",
  sides: "sideCount",
  bases: "bases",
  routes: "routes",
  start: "start",
  goal: "goal",
  scramble: "scramble",
  seed: "seed",
  mode: "mode",
  algorithm: "algorithm",
  autoplay: "autoplay",
  loop: "loop",
  speed: "movesASecond",
  help: "help",
  controls: "controls",
  theme: "theme",
  sound: "sound",
  invite: "showFirstMove",
  remember: "remember",
  kiosk: "kiosk",
  idle: "idle",
  heading: "heading",
  task: "task",
} as const satisfies Record<string, Word>;

export type Labelled = keyof typeof LABELS;
