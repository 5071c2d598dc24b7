import { type Choices, DESIGN_CHOICES, USUAL_TOWER } from "./choices";

export const STARTING_POINTS = {
  museum: {},
  firstLesson: { kind: "hanoi", disks: "3", help: "hints" },
  movie62: { kind: "magnetic", mode: "watch", algorithm: "62", autoplay: "" },
  fourPosts: { kind: "hanoi", disks: "8", posts: "4" },
} satisfies Record<string, Choices>;

export type StartingPoint = keyof typeof STARTING_POINTS;

/** Every choice that a starting point decides, including those that it clears. */
export function choicesOf(point: StartingPoint): Choices {
  const set: Choices = { ...USUAL_TOWER, ...STARTING_POINTS[point] };
  return Object.fromEntries(DESIGN_CHOICES.map((name) => [name, set[name]]));
}

export function isAt(point: StartingPoint, draft: Choices): boolean {
  const choices = choicesOf(point);
  return DESIGN_CHOICES.every((name) => choices[name] === draft[name]);
}
