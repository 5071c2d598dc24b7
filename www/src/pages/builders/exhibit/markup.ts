// The exhibit as HTML and as a link.

import type { OptionTexts } from "../../../api/tower";
import { fragmentOf } from "../../../kit/address/write";
import { tag } from "../../../kit/files/markup";
import { catalogues } from "../../../kit/words";
import { Speaker } from "../../../kit/words/speaker";
import { firstPicture, withFirstPictures } from "../../exhibit/draw-first-picture";
import { ownCopy } from "../../shell/carried";
import type { Draft } from "./draft";

function languageOf({ lang = "en" }: Draft): string {
  return new Speaker(lang, catalogues).lang;
}

/** The text of ionah.html, with the options built in. `puzzle` is what they come to. */
export function exhibitFile(options: Draft, title: string, puzzle: OptionTexts): string {
  const languages = [languageOf(options)];
  const page = ownCopy("ionah.html", { title, languages, element: tag("ionah-tower", options) });
  return withFirstPictures(page, [firstPicture(options, puzzle)]);
}

export function exhibitPageIn(folder: URL): string {
  return new URL("ionah.html", folder).href;
}

export function linkTo(options: Draft, folder: URL): string {
  return exhibitPageIn(folder) + fragmentOf(options);
}

/** ionah.js has only five languages built in. */
export function scriptsFor(options: Draft): string[] {
  return languageOf(options) in catalogues ? ["ionah.js"] : ["ionah.js", "languages.js"];
}

export function scriptSnippet(options: Draft, folder: URL): string {
  const scripts = scriptsFor(options).map((name) =>
    tag("script", { src: new URL(name, folder).href }),
  );
  return `${scripts.join("")}\n${tag("ionah-tower", { ...options, link: exhibitPageIn(folder) })}`;
}

export function frameSnippet(options: Draft, folder: URL, title: string): string {
  return tag("iframe", {
    src: linkTo(options, folder),
    title,
    width: "100%",
    height: "560",
    style: "border:0",
    allow: "fullscreen; clipboard-write",
  });
}
