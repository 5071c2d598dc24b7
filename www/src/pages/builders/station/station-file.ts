// A draft as the element in a station's file, and back. The file holds no other copy of it.

import { SCENES } from "../../../elements/station/option-names";
import { readFlag } from "../../../kit/element/option-values";
import { tag, text } from "../../../kit/files/markup";
import { attributesOf, type Draft, newDraft, SLOTS, textKey, textsOf } from "./draft";
import { isLogo } from "./logo";

const ENTITIES: Readonly<Record<string, string>> = {
  "&amp;": "&",
  "&lt;": "<",
  "&gt;": ">",
  "&quot;": '"',
  "&#10;": "\n",
};

export function elementOf(draft: Draft): string {
  const plate = draft.plate ? ` class="plate"` : "";
  const logo =
    draft.logo && `<img slot="logo"${plate} alt="${text(draft.name)}" src="${text(draft.logo)}">`;
  const texts = textsOf(draft).map(({ slot, lang, words }) =>
    tag("p", { slot, lang }, text(words)),
  );
  const attributes = {
    ...attributesOf(draft),
    "data-museum": draft.name || undefined,
    style: `--ionah-accent: ${draft.accent}`,
  };
  return tag("ionah-station", attributes, logo + texts.join(""));
}

function unescaped(html: string): string {
  return html.replace(/&#?\w+;/g, (entity) => ENTITIES[entity] ?? entity);
}

function attributesIn(tagText: string): Record<string, string | undefined> {
  const pairs = tagText.matchAll(/([\w-]+)(?:="([^"]*)")?/g);
  return Object.fromEntries([...pairs].map(([, name, value = ""]) => [name, unescaped(value)]));
}

/** Reads only what `elementOf` writes, as text, so nothing in the file runs or loads. */
export function draftIn(file: string, known: readonly string[]): Draft | undefined {
  const [start, end] = [file.search(/<ionah-station[\s>]/), file.indexOf("</ionah-station>")];
  if (start < 0 || end < start) return undefined;
  const [own = "", ...children] = file.slice(start + 1, end).split("<");
  const given = attributesIn(own);
  const draft = newDraft("en");
  const texts: Record<string, string> = {};
  for (const child of children) {
    const close = child.indexOf(">");
    const { slot, lang = "", src = "", class: look } = attributesIn(child.slice(0, close));
    const named = SLOTS.find((name) => name === slot);
    if (slot === "logo" && isLogo(src))
      Object.assign(draft, { logo: src, plate: look === "plate" });
    if (named && known.includes(lang))
      texts[textKey(named, lang)] = unescaped(child.slice(close + 1));
  }
  const chosen = <Item extends string>(list = "", all: readonly Item[]): readonly Item[] => {
    const items = list.split(/[\s,;]+/).flatMap((word) => all.filter((item) => item === word));
    return items.length > 0 ? [...new Set(items)] : all;
  };
  return {
    ...draft,
    name: given["data-museum"] ?? "",
    accent: /--ionah-accent: *(#[\da-f]{6})\b/i.exec(given.style ?? "")?.[1] ?? draft.accent,
    light: given.theme === "light",
    scenes: chosen(given.scenes, SCENES),
    languages: chosen(given.languages, known),
    texts,
    idle: given.idle ?? "",
    takeHome: given["take-home"] ?? "",
    sound: readFlag(given.sound),
    usage: readFlag(given.usage),
  };
}
