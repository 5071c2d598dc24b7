// With controls="full", the visitor's own choice of tower, height, algorithm and language.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { catalogues } from "../../words";
import { languages } from "../../words/registry";
import { languageName } from "../../words/speaker";
import { GAME_OPTIONS, type Written, watches } from "../options";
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

type Choose = (choices: Written) => void;

export function choices(scene: Scene, written: Written, choose: Choose): TemplateResult {
  const { speaker } = scene;
  const tags = new Set([...Object.keys(catalogues), ...languages.added.keys()]);
  const spoken = [...tags].map((tag): Entry => [tag, languageName(tag)]);
  return html`<div class="choices">
    ${towerChoices(scene, written, choose)}${modeChoice(scene, written, choose)}
    ${select(speaker.say("language"), spoken, speaker.lang, (lang) => choose({ lang }))}
  </div>`;
}

function towerChoices(
  { show: { facts }, speaker }: Scene,
  written: Written,
  choose: Choose,
): TemplateResult {
  const posts = String(facts.bases.length);
  const present: Written = {
    ...CLEARED,
    kind: facts.kind,
    disks: String(facts.disks),
    routes: facts.routes,
    posts,
    // A blue base under A would need a start position.
    bases: facts.kind === "magnetic" && !facts.bases.startsWith("B") ? facts.bases : undefined,
    // On more posts a taller tower may have no movie.
    mode: posts === "3" ? written.mode : undefined,
  };
  const chooseTower = (value: string): void => {
    const [kind, bases] = value.split(" ");
    choose({ ...present, kind, bases, posts: bases ? undefined : posts });
  };
  const towers = TOWERS.map(([value, word]): Entry => [value, speaker.say(word)]);
  const tower =
    towers.find(([value]) => value === `${facts.kind} ${facts.bases}`)?.[0] ?? facts.kind;
  return html`${select(speaker.say("tower"), towers, tower, chooseTower)}
    ${select(speaker.say("disks"), HEIGHTS, String(facts.disks), (disks) => choose({ ...present, disks }))}`;
}

/** A game with limited help gives no solution away. */
function modeChoice({ show, view, speaker }: Scene, written: Written, choose: Choose): unknown {
  if (show.settings.help !== "full" && !watches(written)) return nothing;
  const movies = show.facts.algorithms.map((name): Entry => [name, subjectName(speaker, name)]);
  const watched = show.facts.algorithms.find((name) => name === view.subject) ?? "";
  const watch = (algorithm: string): void =>
    choose({
      algorithm,
      at: undefined,
      ...(algorithm ? { mode: "watch", moves: undefined } : { mode: "play" }),
    });
  return select(
    speaker.say("mode"),
    [["", speaker.say("playYourself")], ...movies],
    watched,
    watch,
  );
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
