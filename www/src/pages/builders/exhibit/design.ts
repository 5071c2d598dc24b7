// From what the teacher has asked for to options that fit each other.

import { type DesignBoard, designBoard, fitWishes, offerScramble } from "../../../core/extras";
import { fragmentOf } from "../../../kit/address/write";
import { readFlag } from "../../../kit/element/option-values";
import { flag, typed } from "../../shell/options";
import type { Appraisal, Appraisals } from "./appraisal";
import type { Choices } from "./choices";

/** As `scramble`: the builder picks numbers that suit the puzzle, until the teacher types some. */
export const OFFERED = "auto";

export interface Design {
  board: DesignBoard;
  /** The exhibit's options: the same in the preview, the file, the link and the snippets. */
  options: Choices;
  appraisal: Appraisal | undefined;
}

/** A value that no control offers, typed into the address, goes on to the preview's own error. */
export function designOf(draft: Choices, lang: string, appraisals: Appraisals): Design {
  const wishes = draft.scramble === undefined ? draft : { ...draft, start: undefined };
  const fitted = fitWishes(wishes);
  const puzzle = { ...fitted, ...scrambleOf(draft, fitted) };
  const appraisal = appraisals.of(puzzle);
  const watch = draft.mode === "watch";
  const movie: Choices = {
    algorithm: appraisal?.movies.has(draft.algorithm ?? "") ? draft.algorithm : undefined,
    autoplay: flag(draft.autoplay),
    loop: flag(draft.loop),
    speed: typed(draft.speed),
    captions: readFlag(draft.captions ?? "") ? undefined : "false",
  };
  const heading = tidy(draft.heading?.replace(/[\r\n]/g, " "));
  const options: Choices = {
    ...puzzle,
    mode: draft.mode,
    ...(watch ? movie : { invite: flag(draft.invite) }),
    help: draft.help,
    controls: draft.controls,
    theme: draft.theme,
    sound: flag(draft.sound),
    kiosk: flag(draft.kiosk),
    idle: readFlag(draft.kiosk) ? typed(draft.idle) : undefined,
    remember: draft.remember === "" ? nameFor({ ...puzzle, heading }) : draft.remember,
    heading,
    task: tidy(draft.task),
    // Last, because mail and chat programs cut a closing full stop off a link.
    lang,
  };
  return { board: designBoard(wishes), options, appraisal };
}

let offered: { key: string; numbers: Choices } | undefined;

function scrambleOf({ scramble, seed }: Choices, puzzle: Choices): Choices {
  if (scramble === undefined) return {};
  if (typed(scramble) && scramble !== OFFERED)
    return { scramble: typed(scramble), seed: typed(seed) };
  const key = fragmentOf(puzzle);
  // Where no scramble can be made, any number gets the preview to say why.
  if (offered?.key !== key) offered = { key, numbers: offerScramble(puzzle) ?? { scramble: "1" } };
  return { ...offered.numbers, seed: typed(seed) ?? offered.numbers.seed };
}

/** Each exhibit keeps its game under a name of its own, so that two never overwrite each other. */
function nameFor(options: Choices): string {
  const hash = [...fragmentOf(options)].reduce(
    (sum, sign) => (sum * 31 + sign.charCodeAt(0)) >>> 0,
    0,
  );
  return `exhibit-${hash.toString(36)}`;
}

/** Only ASCII white space: French and Czech need their no-break spaces. */
function tidy(text = ""): string | undefined {
  return typed(text.replace(/[ \t]+/g, " ").replace(/ ?\r?\n ?/g, "\n"));
}
