// Ties the shell's fields to the draft's choices.

import type { TemplateResult } from "lit";
import * as shell from "../../../../kit/controls/fields";
import { readFlag } from "../../../../kit/element/option-values";
import type { Draft } from "../draft";
import { LABELS, type Labelled, type Word } from "../words";
import type { Desk } from "./desk";

/** A choice among values with words. The first is the default, and is left out of the options. */
export function selectionOf(
  { draft, speaker, choose }: Desk,
  name: Labelled,
  words: Readonly<Record<string, Word>>,
): shell.Selection {
  const [usual = ""] = Object.keys(words);
  return {
    label: speaker.say(LABELS[name]),
    entries: Object.entries(words).map(([value, word]) => [value, speaker.say(word)]),
    chosen: draft[name] ?? usual,
    change: (value) => choose({ [name]: value === usual ? undefined : value }),
  };
}

export function tick({ draft, speaker, choose }: Desk, name: Labelled): TemplateResult {
  return shell.tick(speaker.say(LABELS[name]), readFlag(draft[name]), (on) =>
    choose({ [name]: on ? "" : undefined }),
  );
}

export function typingOf({ draft, speaker, error, choose }: Desk, name: Labelled): shell.Typing {
  const invalid = error?.option === name;
  return {
    label: speaker.say(LABELS[name]),
    value: draft[name] ?? "",
    change: (value) => choose({ [name]: value }),
    ...(invalid && { invalid, note: "verdict" }),
  };
}

/** A choice among ways to give a value, each with what choosing it sets. */
export function ways(
  { speaker, step }: Desk,
  name: Labelled,
  chosen: Word,
  offered: readonly (readonly [Word, Draft])[],
): TemplateResult {
  return shell.segments({
    label: speaker.say(LABELS[name]),
    entries: offered.map(([way]) => [way, speaker.say(way)]),
    chosen,
    change: (picked) => step(offered.find(([way]) => way === picked)?.[1] ?? {}),
  });
}

export function postLetters({ board }: Desk): string[] {
  return [..."ABCDE".slice(0, board.bases.length)];
}
