// A draft as the element in a station's file, and back. The file holds no other copy of it.

import type { Options } from "../../../kit/address/read";
import { readFlag } from "../../../kit/element/option-values";
import { tag, text, wordsIn } from "../../../kit/files/markup";
import { attributesOf, type Choices, FORM, textKey, textsOf } from "./choices";
import { isLogo, keepLogo, logoOf } from "./logo";

export function elementOf(draft: Choices): string {
  const { museum = "", plate, accent } = draft;
  const [source, look] = [logoOf(draft), readFlag(plate) ? ` class="plate"` : ""];
  const logo = source ? `<img slot="logo"${look} alt="${text(museum)}" src="${text(source)}">` : "";
  const texts = textsOf(draft).map(({ slot, lang, words }) =>
    tag("p", { slot, lang }, text(words)),
  );
  const attributes = {
    ...attributesOf(draft),
    "data-museum": museum || undefined,
    style: `--ionah-accent: ${accent}`,
  };
  return tag("ionah-station", attributes, logo + texts.join(""));
}

function attributesIn(tagText: string): Options {
  const pairs = tagText.matchAll(/([\w-]+)(?:="([^"]*)")?/g);
  return Object.fromEntries([...pairs].map(([, name, value = ""]) => [name, wordsIn(value)]));
}

/** Reads only what `elementOf` writes, as text, so nothing in the file runs or loads. */
export function choicesIn(file: string): Choices | undefined {
  const [start, end] = [file.search(/<ionah-station[\s>]/), file.indexOf("</ionah-station>")];
  if (start < 0 || end < start) return undefined;
  const [own = "", ...children] = file.slice(start + 1, end).split("<");
  const { "data-museum": museum = "", style = "", ...options } = attributesIn(own);
  const accent = /--ionah-accent: *(#\w+)/.exec(style)?.[1] ?? "";
  const given: Options = { languages: "", ...options, museum, accent };
  for (const child of children) {
    const close = child.indexOf(">");
    const { slot = "", lang = "", src = "", class: look } = attributesIn(child.slice(0, close));
    if (slot === "logo" && isLogo(src)) given.logo = keepLogo(src);
    if (look === "plate") given.plate = "";
    given[textKey(slot, lang)] = wordsIn(child.slice(close + 1));
  }
  return FORM.read(given);
}
