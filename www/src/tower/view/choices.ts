// With controls="full", the visitor's own choice of tower, height, algorithm and language.

import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { catalogues } from "../../words";
import { languages } from "../../words/registry";
import { GAME_OPTIONS, type Written } from "../options";
import { subjectName } from "./narration";
import type { Scene } from "./scene";

type Entry = readonly [value: string, label: string];

const TOWERS = [
  ["ionah", "ionah"],
  ["hanoi", "hanoi"],
  ["magnetic", "magnetic"],
  ["magnetic RNB", "semiFreeTower"],
  ["magnetic RBB", "colouredTower"],
] as const;
const HEIGHTS = Array.from({ length: 64 }, (_, index): Entry => [`${index + 1}`, `${index + 1}`]);

/** A position, a move list or an algorithm would not fit another tower. */
const CLEARED: Written = Object.fromEntries(
  [...GAME_OPTIONS, "algorithm", "at"].map((name) => [name, undefined]),
);

export function choices(
  { show, view, speaker }: Scene,
  written: Written,
  choose: (choices: Written) => void,
): TemplateResult {
  const { facts } = show;
  const tower =
    TOWERS.find(([value]) => value === `${facts.kind} ${facts.bases}`)?.[0] ?? facts.kind;
  const posts = String(facts.bases.length);
  const rebuild = (chosen: string, disks: string): void => {
    const [kind, bases] = chosen.split(" ");
    // On more posts a taller tower may have no movie.
    const mode = posts === "3" ? written.mode : undefined;
    choose({
      ...CLEARED,
      kind,
      disks,
      mode,
      bases,
      posts: bases ? undefined : posts,
      routes: facts.routes,
    });
  };
  const resize = (disks: string): void => {
    const ownBases = /^[RN].*[RB]|^R/.test(facts.bases);
    rebuild(ownBases ? `magnetic ${facts.bases}` : facts.kind, disks);
  };
  const algorithms = show.settings.help === "full" || written.mode ? facts.algorithms : [];
  const watched = algorithms.find((name) => name === view.subject) ?? "";
  const watch = (algorithm: string): void =>
    choose({
      mode: algorithm ? "watch" : "play",
      algorithm,
      at: undefined,
      ...(algorithm ? { moves: undefined } : {}),
    });
  const tags = new Set([...Object.keys(catalogues), ...languages.added.keys()]);
  return html`<div class="choices">
    ${select(
      speaker.say("tower"),
      TOWERS.map(([value, word]) => [value, speaker.say(word)]),
      tower,
      (value) => rebuild(value, String(facts.disks)),
    )}
    ${select(speaker.say("disks"), HEIGHTS, String(facts.disks), resize)}
    ${select(speaker.say("mode"), [["", speaker.say("playYourself")], ...algorithms.map((name): Entry => [name, subjectName(speaker, name)])], watched, watch)}
    ${select(
      speaker.say("language"),
      [...tags].map((tag) => [tag, languageName(tag)]),
      speaker.lang,
      (lang) => choose({ lang }),
    )}
  </div>`;
}

const languageNames = new Map<string, string>();

function languageName(tag: string): string {
  const name =
    languageNames.get(tag) ?? new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  languageNames.set(tag, name);
  return name;
}

function select(
  label: string,
  entries: readonly Entry[],
  chosen: string,
  change: (value: string) => void,
): TemplateResult {
  const options = entries.map(
    ([value, text]) =>
      html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`,
  );
  const changed = ({ target }: Event): void => {
    if (target instanceof HTMLSelectElement) change(target.value);
  };
  return html`<label><span>${label}</span><select @change=${changed}>${options}</select></label>`;
}
