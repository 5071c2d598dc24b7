import type { SceneName } from "../../api/station";
import { badOption, readFlag, readNumber } from "../../kit/element/option-values";
import { knownLanguages } from "../../kit/words/registry";
import { Speaker } from "../../kit/words/speaker";
import { type OptionName, SCENES, USUAL_IDLE } from "./option-names";
import { catalogues } from "./words";

/** A longer address makes a code too fine for a phone to read off a screen. */
const MAX_ADDRESS_LENGTH = 200;

type Several<Item> = readonly [Item, ...Item[]];

export interface Settings {
  scenes: Several<SceneName>;
  languages: Several<string>;
  idle: number;
  takeHome: string | undefined;
  sound: boolean;
  usage: boolean;
}

function wordsIn(list: string | null | undefined): string[] {
  return list?.toLowerCase().match(/[^\s,;]+/g) ?? [];
}

function isScene(name: unknown): name is SceneName {
  return SCENES.some((scene) => scene === name);
}

function readScenes(value: string | null): Several<SceneName> {
  const names = wordsIn(value);
  if (!names.every(isScene))
    throw badOption("scenes", value ?? "", `use any of ${SCENES.join(", ")}`);
  const [first, ...rest] = new Set(names);
  return first ? [first, ...rest] : SCENES;
}

function readLanguages(value: string | null, pageLang: string): Several<string> {
  const spoken = (tag: string): string => new Speaker(tag, catalogues).lang;
  const known = knownLanguages(catalogues);
  const tags = wordsIn(value).map((tag) => {
    if (spoken(tag) !== "en" || /^en([-_]|$)/.test(tag)) return spoken(tag);
    const advice = `use any of ${known.join(", ")}, or load more from the folder languages/`;
    throw badOption("languages", value ?? "", advice);
  });
  const [first = "en", ...rest] = new Set(tags.length > 0 ? tags : [spoken(pageLang), ...known]);
  return [first, ...rest];
}

/** A phone must reach it, so it cannot be a file on this machine. */
function readTakeHome(value: string | null): string | undefined {
  const text = value?.trim();
  if (!text) return undefined;
  const refusal = (advice: string): Error => badOption("take-home", text, advice);
  const advice = "use the web address of ionah.html, such as https://museum.example/ionah.html";
  let url: URL;
  try {
    // People leave the scheme out of "museum.example/ionah.html".
    url = new URL(/^[\w-]+(\.[\w-]+)+\//.test(text) ? `https://${text}` : text, document.baseURI);
  } catch {
    throw refusal(advice);
  }
  if (!/^https?:$/.test(url.protocol) || /\s/.test(url.host) || url.username) throw refusal(advice);
  if (url.href.length > MAX_ADDRESS_LENGTH)
    throw refusal(`use at most ${MAX_ADDRESS_LENGTH} characters`);
  return url.href;
}

export function readSettings(element: Element, pageLang: string): Settings {
  const written = (name: OptionName): string | null => element.getAttribute(name);
  return {
    scenes: readScenes(written("scenes")),
    languages: readLanguages(written("languages"), pageLang),
    idle: readNumber("idle", written("idle"), 0.1, 86400) ?? USUAL_IDLE,
    takeHome: readTakeHome(written("take-home")),
    sound: readFlag(written("sound")),
    usage: readFlag(written("usage")),
  };
}
