// What the curator has asked for, and the `<ionah-station>` that it makes.

import type { SceneName } from "../../../api/station";
import { SCENES } from "../../../elements/station/option-names";
import { bare } from "../../../kit/address/read";
import { type AddressFault, readFolder } from "../../shell/folder";

export const SLOTS = ["welcome", ...SCENES] as const;
export type Slot = (typeof SLOTS)[number];

/** What fits on the wall. */
export const MAX_TEXT_LENGTH = 240;
const USUAL_ACCENT = "#ffd166";

export interface Draft {
  /** The museum's name: the logo's description, and the file's title. */
  name: string;
  /** A `data:` address, or blank. */
  logo: string;
  /** A dark logo needs white behind it. */
  plate: boolean;
  accent: string;
  light: boolean;
  scenes: readonly SceneName[];
  languages: readonly string[];
  /** By `textKey`. Those of a scene or language that is off are kept, but not handed out. */
  texts: Readonly<Record<string, string>>;
  /** These two as they were typed. */
  idle: string;
  takeHome: string;
  sound: boolean;
  usage: boolean;
}

export interface OwnText {
  slot: Slot;
  lang: string;
  words: string;
}

export const textKey = (slot: Slot, lang: string): string => `${slot} ${lang}`;

export function newDraft(lang: string): Draft {
  return {
    name: "",
    logo: "",
    plate: false,
    accent: USUAL_ACCENT,
    light: false,
    scenes: SCENES,
    languages: [...new Set([lang, "en", "de"])],
    texts: {},
    idle: "",
    takeHome: "",
    sound: false,
    usage: false,
  };
}

export function slotsOf({ scenes }: Draft): Slot[] {
  return ["welcome", ...scenes];
}

export function textsOf(draft: Draft): OwnText[] {
  return draft.languages.flatMap((lang) =>
    slotsOf(draft).flatMap((slot) => {
      const words = draft.texts[textKey(slot, lang)]?.trim();
      return words ? [{ slot, lang, words }] : [];
    }),
  );
}

/** A typed page is taken as it is, and a typed folder as holding ionah.html. */
export function takeHomePage(typed: string): URL | AddressFault | undefined {
  if (!typed.trim()) return undefined;
  const [, path = "", options = ""] = /^([^?#]*)(.*)$/s.exec(bare(typed)) ?? [];
  const folder = readFolder(path);
  if (typeof folder === "string") return folder;
  const page = /\/([^/]+\.(?:html?|php|aspx?))\s*$/i.exec(path)?.[1] ?? "ionah.html";
  return new URL(`./${page}${options}`, folder);
}

export function attributesOf(draft: Draft): Record<string, string | undefined> {
  const page = takeHomePage(draft.takeHome);
  return {
    scenes: draft.scenes.join(" "),
    languages: draft.languages.join(" "),
    idle: draft.idle.trim() || undefined,
    "take-home": page instanceof URL ? page.href : undefined,
    theme: draft.light ? "light" : undefined,
    sound: draft.sound ? "" : undefined,
    usage: draft.usage ? "" : undefined,
  };
}
