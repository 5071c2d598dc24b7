// The task and the puzzle of the open step.

import { html, nothing, type TemplateResult } from "lit";
import { hasOwnScramble, MAX_RECIPE_DISKS } from "../../../../coursework/facts";
import { OWN_SEED, type Step, type StepOptions } from "../../../../coursework/format/assignment";
import { USUAL_TASKS } from "../../../../coursework/words";
import {
  counts,
  type Entry,
  line,
  lines,
  menu,
  type Selection,
  segments,
} from "../../../../kit/controls/fields";
import { drawer } from "../../../shell/page";
import type { BuilderSpeaker, Word } from "../words";
import { type Desk, revise } from "./desk";

const MAX_DISKS = 64;
/** Most positions lie at the distances that are all ones in binary. */
const LONGEST_FIRST_SCRAMBLE = 15;
const RULES = ["posts", "sides", "routes", "start"];

interface Editor {
  step: Step;
  speaker: BuilderSpeaker;
  set(options: StepOptions): void;
}

/** The first of `offered` is the option's default. */
function choice(
  { step, speaker, set }: Editor,
  name: string,
  label: Word,
  offered: Record<string, Word>,
): Selection {
  const entries = Object.entries(offered).map(([value, word]): Entry => [value, speaker.say(word)]);
  const chosen = step.options[name] ?? entries[0]?.[0] ?? "";
  return { label: speaker.say(label), entries, chosen, change: (value) => set({ [name]: value }) };
}

export function stepFields(desk: Desk, step: Step, index: number): TemplateResult {
  const { speaker } = desk;
  const change = (changed: Partial<Step>): void =>
    revise(desk, { steps: desk.assignment.steps.with(index, { ...step, ...changed }) });
  const set = (options: StepOptions): void => change({ options: { ...step.options, ...options } });
  const task = lines({
    label: speaker.say("task"),
    value: step.task,
    placeholder: speaker.say(USUAL_TASKS[step.type]),
    change: (typed) => change({ task: typed }),
  });
  return html`${task}${step.type === "explain" ? nothing : puzzleFields({ step, speaker, set })}`;
}

function puzzleFields(editor: Editor): TemplateResult {
  const { step, speaker, set } = editor;
  const recipe = step.type === "recipe";
  const plain = { ionah: "kindIonah", hanoi: "kindHanoi" } as const;
  const kinds = menu({
    ...choice(editor, "kind", "tower", recipe ? plain : { ...plain, magnetic: "kindMagnetic" }),
    change: (kind) => set({ kind, bases: undefined, sides: undefined }),
  });
  const disks = menu({
    label: speaker.say("disks"),
    entries: counts(1, recipe ? MAX_RECIPE_DISKS : MAX_DISKS),
    chosen: step.options.disks ?? (recipe ? "3" : "5"),
    change: (count) => set({ disks: count }),
  });
  const bases = { NNN: "basesFree", RNB: "basesSemiFree", RBB: "basesColoured" } as const;
  const hasBases =
    step.options.kind === "magnetic" && (step.options.bases || (step.options.posts ?? "3") === "3");
  const help = { full: "helpFull", hints: "helpHints", none: "helpNone" } as const;
  const inUse = RULES.some((name) => step.options[name]) || !!step.options.goal?.includes("/");
  return html`<div class="row">${kinds}${disks}</div>
    ${hasBases ? menu(choice(editor, "bases", "bases", bases)) : nothing}
    ${step.type === "puzzle" ? [startFields(editor), segments(choice(editor, "help", "help", help))] : nothing}
    ${recipe ? nothing : drawer(speaker.say("moreRules"), inUse, ruleFields(editor))}`;
}

function startFields({ step, speaker, set }: Editor): TemplateResult {
  const { scramble, seed, disks = "5" } = step.options;
  const first = String(Math.min(Math.max(2 ** (Number(disks) - 1) - 1, 1), LONGEST_FIRST_SCRAMBLE));
  const scrambled = { scramble: scramble ?? first, start: undefined };
  const ways = {
    unscrambled: { scramble: undefined, seed: undefined },
    oneScramble: { ...scrambled, seed: undefined },
    ownScramble: { ...scrambled, seed: OWN_SEED },
  };
  type Way = keyof typeof ways;
  const chosen: Way =
    scramble === undefined ? "unscrambled" : hasOwnScramble(step) ? "ownScramble" : "oneScramble";
  const distance = line({
    label: speaker.say("scramble"),
    value: scramble ?? "",
    keyboard: "numeric",
    change: (typed) => set({ scramble: typed }),
  });
  const another = html`<button class="button" @click=${() => set({ seed: String((Number(seed) || 1) + 1) })}>${speaker.say("anotherSeed")}</button>`;
  return html`${menu({
    label: speaker.say("start"),
    entries: (Object.keys(ways) as Way[]).map((way) => [way, speaker.say(way)]),
    chosen,
    change: (way) => set(ways[way as Way]),
  })}
    ${chosen === "unscrambled" ? nothing : html`<div class="row">${distance}${chosen === "oneScramble" ? another : nothing}</div>`}`;
}

function ruleFields(editor: Editor): TemplateResult {
  const { step, speaker, set } = editor;
  const { options } = step;
  const count = (name: string, label: Word, usual: number): TemplateResult =>
    segments({
      label: speaker.say(label),
      entries: counts(usual, usual + 2),
      chosen: options[name] ?? String(usual),
      change: (chosen) =>
        set({ [name]: chosen === String(usual) ? undefined : chosen, bases: undefined }),
    });
  const position = (name: string, label: Word): TemplateResult =>
    line({
      label: speaker.say(label),
      value: options[name] ?? "",
      note: "position-note",
      change: (typed) => set({ [name]: typed }),
    });
  const routes = { any: "routesAny", adjacent: "routesAdjacent", cyclic: "routesCyclic" } as const;
  return html`<div class="row">${count("posts", "postCount", 3)}${options.kind === "magnetic" ? count("sides", "sideCount", 2) : nothing}</div>
    ${menu(choice(editor, "routes", "routes", routes))}
    <div class="row">${options.scramble === undefined ? position("start", "startPosition") : nothing}${position("goal", "goal")}</div>
    <p class="note" id="position-note">${speaker.say("positionNote")}</p>`;
}
