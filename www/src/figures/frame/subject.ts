// The tower that a figure speaks of: the one that it is tied to, or an unseen one of its own.

import type { TowerState } from "../../api";
import type { Exhibit, Facts, Solution, View } from "../../core";
import type { Scene } from "./scene";

export type Written = Readonly<Record<string, string>>;

export interface Subject {
  exhibit: Exhibit;
  facts: Facts;
  state: TowerState;
  view: View;
  /** Pauses its movie after so many moves. */
  seek(at: bigint): void;
}

/** An exhibit that lives, with its game, while drawings keep asking for the same options. */
export function exhibitOf({ core, shelf }: Scene, options: Written): Exhibit {
  return shelf.keep(["exhibit", options], () => core.openExhibit(options));
}

/** Untied, it is made from the figure's options of these names, laid over `usual`. */
export function subjectOf(scene: Scene, names: readonly string[], usual: Written): Subject {
  const { tower } = scene;
  const written = names.map((name) => [name, scene.option(name) || (usual[name] ?? "")]);
  const exhibit = tower?.exhibit ?? exhibitOf(scene, { ...usual, ...Object.fromEntries(written) });
  return {
    exhibit,
    facts: tower?.facts ?? scene.shelf.keep(["facts", written], () => exhibit.facts()),
    state: exhibit.state(),
    view: exhibit.view(),
    seek: (at) => (tower ? tower.scrub(at) : scene.redraw(() => exhibit.seek(at))),
  };
}

/** The options that an untied figure of a movie takes. */
export const MOVIE_OPTIONS = ["kind", "disks", "bases", "algorithm"];

export function movieOf(scene: Scene): Subject {
  return subjectOf(scene, MOVIE_OPTIONS, { mode: "watch" });
}

/** The movie's cursor, or the visitor's count. */
export function movesMade({ at, moveCount }: TowerState): bigint {
  return BigInt(at ?? moveCount);
}

export function solutionOf(exhibit: Exhibit, algorithm: string): Solution {
  const solution = exhibit.solve(algorithm);
  if (!solution) throw new Error("There is no way to the goal.");
  return solution;
}
