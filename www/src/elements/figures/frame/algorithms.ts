// The algorithms that the figures compare, each on the tower that it was made for.

import type { OptionTexts } from "../../../api/tower";
import { Walk } from "../../../core/extras";
import type { FigureSpeaker } from "../words";
import type { Context } from "./context";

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

export function towerFor(algorithm: Algorithm, disks: number): OptionTexts {
  const kind = algorithm === "classic" ? "hanoi" : "magnetic";
  return { kind, disks: String(disks), bases: BASES[algorithm] ?? "" };
}

export function solutionFor({ cache }: Context, algorithm: Algorithm, disks: number): Walk {
  const solve = (): Walk => new Walk({ ...towerFor(algorithm, disks), subject: algorithm });
  return cache.keep(["solution", algorithm, disks], solve);
}
