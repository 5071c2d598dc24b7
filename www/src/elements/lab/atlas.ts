// What is proved of the towers on three posts. `make atlas` writes the table.

import type { SequenceRules } from "../../core/extras";
import { allowedMoves } from "../../widgets/rules/routes";
import table from "./atlas.json";

/** As in `SequenceRules`: plain disks have one side and the bases NNN. */
export type Setting = Pick<SequenceRules, "sides" | "routes" | "bases" | "goal">;

/** (whole + surds·√radicand) / over, in lowest terms. In a rounded form `whole` is a decimal. */
export interface Surd {
  whole: number;
  surds: number;
  radicand: number;
  over: number;
  value: number;
}

/** factor · rootⁿ */
export interface Power {
  factor: Surd;
  root: Surd;
}

export interface Paper {
  author: string;
  year: number;
  title: string;
  where: string;
}

export interface ProvedSequence {
  /** Of S(1)x + S(2)x² + …, in lowest terms and lowest power first. */
  numerator: number[];
  denominator: number[];
  /** S(n) = c₁S(n−1) + c₂S(n−2) + … for every n ≥ `from`. */
  coefficients: number[];
  from: number;
  /**
   * closed: S(n) is the sum of `powers` for every n ≥ `closedFrom`.
   * leading: S(n) divided by the one power tends to 1. rounded: the same, to six decimals.
   */
  form: "closed" | "leading" | "rounded";
  /** The largest root first. */
  powers: Power[];
  closedFrom: number;
  growth: Surd;
  /** It has the fewest sides, then coloured bases, then closed routes. */
  simplest: Setting;
  /** How many rule sets give it from A to C, and how many settings with any goal. */
  toC: number;
  settings: number;
  oeis: string | null;
  paper: Paper | null;
}

/** It covers plain disks with closed routes. */
const SAPIR: Paper = {
  author: "Amir Sapir",
  year: 2004,
  title: "The Tower of Hanoi with Forbidden Moves",
  where: "The Computer Journal 47 (1)",
};
/** It is the source of the OEIS's entries for coloured disks. */
const LEVY: Paper = {
  author: "Uri Levy",
  year: 2010,
  title: "Magnetic Towers of Hanoi and their Optimal Solutions",
  where: "arXiv:1011.3843",
};

/** Plain disks on four posts, with every route open. */
export const FOUR_POSTS: Pick<ProvedSequence, "oeis" | "paper"> = {
  oeis: "A007664",
  paper: {
    author: "Thierry Bousch",
    year: 2014,
    title: "La quatrième tour de Hanoï",
    where: "Bull. Belg. Math. Soc. Simon Stevin 21",
  },
};

/**
 * A family's key is its sides and a bit for each open route, AB lowest. It has a mark for each
 * setting: by goal, then by the bases of A, B and C. A letter is a place in the list of sequences,
 * "." a tower that ends, and "?" one that is not proved. A family of nothing but "." is left out.
 */
const FAMILIES: Record<string, string> = table.families;
const GOALS = ["C", "B", "BC"];
const MARKS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

function surd([whole = 0, surds = 0, radicand = 0, over = 1]: number[] = []): Surd {
  return { whole, surds, radicand, over, value: (whole + surds * Math.sqrt(radicand)) / over };
}

/** How often a sequence is marked under the first `goals` goals. */
function timesMarked(place: number, goals: number): number {
  const marks = Object.values(FAMILIES).map((family) =>
    family.slice(0, (family.length / GOALS.length) * goals),
  );
  return marks.join("").split(MARKS.charAt(place)).length - 1;
}

function paperOn({ sides, routes }: Setting, oeis: string | null): Paper | null {
  if (sides === 1) return routes === "any" ? null : SAPIR;
  return oeis ? LEVY : null;
}

/** Every sequence that never ends, the slowest to grow first. */
export const SEQUENCES: readonly ProvedSequence[] = table.sequences.map(
  ({ numerator, denominator, form, powers, simplest, oeis = null }, place) => ({
    numerator,
    denominator,
    coefficients: denominator.slice(1).map((coefficient) => 0 - coefficient),
    from: Math.max(numerator.length, denominator.length),
    form: form as ProvedSequence["form"],
    powers: powers.map(([factor, root]) => ({ factor: surd(factor), root: surd(root) })),
    closedFrom: Math.max(1, numerator.length - denominator.length + 1),
    growth: surd(powers[0]?.[1]),
    simplest,
    toC: timesMarked(place, 1),
    settings: timesMarked(place, GOALS.length),
    oeis,
    paper: paperOn(simplest, oeis),
  }),
);

/** The same, in a group for each growth. */
export const BY_GROWTH = [...new Set(SEQUENCES.map(({ growth }) => growth.value))].map(
  (value) =>
    SEQUENCES.filter(({ growth }) => growth.value === value) as [
      ProvedSequence,
      ...ProvedSequence[],
    ],
);

/** From A to C: how many rule sets there are, how many never end, and their sequences. */
export const THEOREM = {
  // Each set of routes, with the colourings of the bases for one to four sides.
  all: 63 * (1 + 18 + 32 + 50),
  endless: SEQUENCES.reduce((sum, { toC }) => sum + toC, 0),
  sequences: SEQUENCES.filter(({ toC }) => toC > 0).length,
};

/** The law of these rules, if it is proved for every height. Only three posts have one here. */
export function provedSequence({
  sides,
  routes,
  bases,
  goal,
}: Setting): ProvedSequence | undefined {
  const open = allowedMoves(routes, 3);
  const bits = allowedMoves("any", 3).reduce(
    (sum, move, bit) => sum + (open.includes(move) ? 1 << bit : 0),
    0,
  );
  const colours = sides > 1 ? [..."NRBYG".slice(0, sides + 1)] : ["N"];
  const colourings = colours
    .slice(0, 2)
    .flatMap((a) => colours.flatMap((b) => colours.map((c) => a + b + c)));
  const settings = GOALS.flatMap((posts) => colourings.map((letters) => `${letters} ${posts}`));
  const mark = FAMILIES[`${sides} ${bits}`]?.[settings.indexOf(`${bases} ${goal}`)];
  return mark ? SEQUENCES[MARKS.indexOf(mark)] : undefined;
}

/** S(1) to S(count), from the generating function. */
export function firstTerms({ numerator, coefficients }: ProvedSequence, count: number): bigint[] {
  const terms = [0n];
  for (let n = 1; n <= count; n++) {
    const earlier = coefficients.map((c, back) => BigInt(c) * (terms[n - 1 - back] ?? 0n));
    terms.push(earlier.reduce((sum, term) => sum + term, BigInt(numerator[n] ?? 0)));
  }
  return terms.slice(1);
}
