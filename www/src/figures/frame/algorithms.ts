// The algorithms that the figures compare, each on the tower that it was made for.

import type { Exhibit, Solution } from "../../core";
import type { FigureSpeaker } from "../words";
import type { Scene } from "./scene";
import { exhibitOf, solutionOf } from "./subject";

/** From the slowest to the quickest. */
export const MAGNETIC = ["100", "semi-free", "67", "62", "optimal"] as const;
export const ALGORITHMS = ["classic", ...MAGNETIC] as const;
export type Algorithm = (typeof ALGORITHMS)[number];

const BASES: Partial<Record<Algorithm, string>> = { "100": "coloured", "semi-free": "semi-free" };

export function shortName(speaker: FigureSpeaker, algorithm: Algorithm): string {
  if (algorithm === "classic") return speaker.say("figureClassic");
  if (algorithm === "semi-free") return speaker.say("figureSemiFree");
  if (algorithm === "optimal") return speaker.say("figureShortest");
  return speaker.say("figureNumbered", { name: algorithm });
}

function towerFor(algorithm: Algorithm, disks: number): Record<string, string> {
  const kind = algorithm === "classic" ? "hanoi" : "magnetic";
  return { kind, disks: String(disks), bases: BASES[algorithm] ?? "" };
}

export function movieFor(scene: Scene, algorithm: Algorithm, disks: number): Exhibit {
  return exhibitOf(scene, { ...towerFor(algorithm, disks), mode: "watch", algorithm });
}

export function solutionFor(scene: Scene, algorithm: Algorithm, disks: number): Solution {
  return scene.shelf.keep(["solution", algorithm, disks], () => {
    const exhibit = scene.shelf.hold(new scene.core.Exhibit(towerFor(algorithm, disks)));
    return solutionOf(exhibit, algorithm);
  });
}
