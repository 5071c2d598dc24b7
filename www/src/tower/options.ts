import { PUZZLE_OPTIONS } from "../calls";
import { badOption, checkTheme, readChoice, readFlag, readNumber } from "../common/option-values";

/** A change to one of these starts a new game. */
export const GAME_OPTIONS = [...PUZZLE_OPTIONS, "scramble", "seed", "moves", "helped"] as const;
/** These choose between the game and a movie. */
export const SHOWING_OPTIONS = ["mode", "algorithm", "at"] as const;
export const TEXT_OPTIONS = [
  ...PUZZLE_OPTIONS,
  ...SHOWING_OPTIONS,
  ...(["scramble", "seed", "moves"] as const),
  ...([
    "speed",
    "controls",
    "help",
    "heading",
    "task",
    "theme",
    "idle",
    "remember",
    "link",
  ] as const),
] as const;
export const FLAG_OPTIONS = ["autoplay", "loop", "sound", "kiosk", "helped"] as const;
export const OPTIONS = [...TEXT_OPTIONS, ...FLAG_OPTIONS, "lang"] as const;

export type OptionName = (typeof OPTIONS)[number];
/** Options as they were written. */
export type Written = { readonly [name in OptionName]?: string | undefined };

export const MAX_SPEED = 1000;
const MAX_WORDS_LENGTH = 1000;

/** The options that the page, not the core, acts on. */
export interface Settings {
  speed: number;
  idle: number;
  controls: "basic" | "full" | "none";
  help: "full" | "hints" | "none";
  heading: string;
  task: string;
  remember: string;
  link: string;
  autoplay: boolean;
  loop: boolean;
  sound: boolean;
  kiosk: boolean;
  helped: boolean;
}

function readWords(name: string, value = ""): string {
  if (value.length <= MAX_WORDS_LENGTH) return value.trim();
  throw badOption(name, value, `use at most ${MAX_WORDS_LENGTH} characters`);
}

function readAddress(name: string, value = ""): string {
  try {
    return value.trim() && new URL(value, document.baseURI).href;
  } catch {
    throw badOption(name, value, "use the address of ionah.html");
  }
}

export function readSettings(written: Written): Settings {
  checkTheme(written.theme);
  return {
    speed: readNumber("speed", written.speed, 0.1, MAX_SPEED) ?? 1.2,
    idle: readNumber("idle", written.idle, 0.1, 86400) ?? 90,
    controls: readChoice("controls", written.controls, ["basic", "full", "none"]),
    help: readChoice("help", written.help, ["full", "hints", "none"]),
    heading: readWords("heading", written.heading),
    task: readWords("task", written.task),
    remember: readWords("remember", written.remember),
    link: readAddress("link", written.link),
    autoplay: readFlag(written.autoplay),
    loop: readFlag(written.loop),
    sound: readFlag(written.sound),
    kiosk: readFlag(written.kiosk),
    helped: readFlag(written.helped),
  };
}

export function differ(names: readonly OptionName[], one: Written, other: Written): boolean {
  const plain = (text: string | undefined): string | undefined => text?.trim().toLowerCase();
  return names.some((name) => one[name] !== other[name] && plain(one[name]) !== plain(other[name]));
}

/** For options that the core has already accepted. */
export function watches({ mode = "" }: Written): boolean {
  return /watch/i.test(mode);
}
