import { tidyWishes } from "../../../core/extras";
import { PUZZLE_OPTIONS } from "../../../core/options";
import { TOWER } from "../../../core/vocabulary";
import type { Options } from "../../../kit/address/read";
import type { Form } from "../../shell/draft";
import { ROUTES } from "../../shell/options";

/** What a starting point sets. */
export const DESIGN_CHOICES = [
  ...PUZZLE_OPTIONS,
  ...(["scramble", "seed", "mode", "algorithm", "autoplay", "loop", "help", "controls"] as const),
] as const;
/** Options that belong to the teacher and their room, whatever the puzzle. */
const OWN_CHOICES = [
  ...(["heading", "task", "lang", "theme", "sound", "invite", "remember"] as const),
  ...(["speed", "captions", "kiosk", "idle"] as const),
] as const;
export const EXHIBIT_CHOICES = [...DESIGN_CHOICES, ...OWN_CHOICES] as const;
/** What was arranged or typed for a way that is not the chosen one at present. */
const SET_ASIDE = ["oldStart", "oldScramble", "oldGoal", "oldGoalPost", "oldRoutes"] as const;
/** No options: where the files will live, and the language of the builder itself. */
const PAGE_CHOICES = ["address", "page"] as const;
const CHOICES = [...EXHIBIT_CHOICES, ...SET_ASIDE, ...PAGE_CHOICES] as const;

/** These take one word of a few, in any letter case. */
const KEYWORDS = ["mode", "algorithm", "help", "controls", "theme"] as const;

export type Choice = (typeof CHOICES)[number];

/**
 * What the teacher has asked for, under the options' own names. It keeps wishes that do not fit at
 * present, such as bases under a plain tower, so that changing back brings them back.
 */
export type Choices = { readonly [name in Choice]?: string | undefined };

/** A draft always has these, so that no waiting wish implies others. */
export const USUAL_TOWER = { kind: "ionah", disks: "5", posts: "3" } satisfies Choices;

export const FORM: Form<Choices> = {
  names: [...new Set([...CHOICES, ...TOWER.names])],
  prose: [...(TOWER.prose ?? []), "address"],
  read: choicesFrom,
  write: (choices) => choices,
};

/** Spells each value as the builder's own fields do. What cannot be read stays as it is. */
export function choicesFrom(given: Options): Choices {
  const ofPuzzle: readonly string[] = PUZZLE_OPTIONS;
  const others = CHOICES.filter((name) => !ofPuzzle.includes(name)).map((name) => [
    name,
    given[name],
  ]);
  const keywords = KEYWORDS.map((name) => [name, given[name]?.toLowerCase() || undefined]);
  return {
    ...USUAL_TOWER,
    ...tidyWishes(given),
    ...Object.fromEntries([...others, ...keywords]),
  };
}

/** What is set aside once `choices` have been made. */
export function setAsideBy(choices: Choices, draft: Choices): Choices {
  const wiped = (name: Choice): string | undefined =>
    name in choices && choices[name] !== draft[name] ? draft[name] : undefined;
  const [goal, routes] = [wiped("goal"), wiped("routes")];
  return {
    oldStart: wiped("start") ?? draft.oldStart,
    oldScramble: wiped("scramble") ?? draft.oldScramble,
    oldGoal: goal?.includes("/") ? goal : draft.oldGoal,
    oldGoalPost: goal && !goal.includes("/") ? goal : draft.oldGoalPost,
    oldRoutes: routes && !isNamed(routes) ? routes : draft.oldRoutes,
  };
}

export function isNamed(routes: string): routes is keyof typeof ROUTES {
  return Object.hasOwn(ROUTES, routes);
}
