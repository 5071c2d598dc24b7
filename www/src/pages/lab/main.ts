// dist/lab.html: one lab, whose rules are in the address.

import "../../elements/tower/script";
import "../../elements/lab/index";
import { Lab } from "../../elements/lab/element";
import { LAB_OPTIONS } from "../../elements/lab/options";
import { catalogues } from "../../elements/lab/words";
import { followAddress } from "../../kit/address/follow";
import { readPasted } from "../../kit/address/pasted";
import { fragmentOf, type Values } from "../../kit/address/write";
import { sheetOf } from "../../kit/element/drawn";
import { Speaker } from "../../kit/words/speaker";
import { bar, isHosted } from "./bar";
import barStyles from "./bar.css";

function nameThePage(lang: string): void {
  const speaker = new Speaker(lang, catalogues);
  document.documentElement.lang = speaker.lang;
  document.title = `${speaker.say("labTitle")} · Ionah`;
}

Lab.keepsRules = false;
const lab = document.querySelector("ionah-lab");
if (lab instanceof Lab) {
  followAddress(lab, {
    names: LAB_OPTIONS,
    adjust(options, page) {
      lab.link = isHosted ? page : "lab.html";
      // The other languages' words come at the end of this script.
      queueMicrotask(() => nameThePage(options.lang || navigator.language));
      return options;
    },
  });

  const present = (): Values => Object.fromEntries(new URLSearchParams(lab.share().slice(1)));
  const write = (options: Values): string => {
    // A default must be written too, where the query would otherwise show through.
    const blanks = Object.fromEntries(LAB_OPTIONS.map((name) => [name, ""]));
    return fragmentOf({ ...(location.search && { ...blanks, atlas: "false" }), ...options });
  };
  const replace = (fragment: string): void => location.replace(new URL(fragment, location.href));

  Lab.bar = (speaker) =>
    bar(
      lab,
      speaker,
      (lang) => replace(write({ ...present(), lang })),
      () => location.assign(write({ lang: speaker.lang })),
    );
  lab.renderRoot.adoptedStyleSheets = [...lab.renderRoot.adoptedStyleSheets, sheetOf(barStyles)];
  lab.requestUpdate();

  lab.addEventListener("ionah-rules", ({ detail: { changed } }) => {
    // Back goes to the rules before, not through every height that was tried.
    if (changed.some((name) => name !== "disks")) location.hash = write(present());
    else replace(write(present()));
  });

  // Rules arrive as a code, or as the link in a file that was saved from a disk.
  addEventListener("paste", (event) => {
    const options = readPasted(event.clipboardData?.getData("text/plain") ?? "", {
      names: LAB_OPTIONS,
    });
    if (Object.keys(options).length > 0) location.hash = write(options);
  });
}
