// A sequence as files for other programs. They are in English, with plain digits, and all of them.

import type { ObservedRule } from "../../core/extras";
import { csvText } from "../../kit/files/csv";
import type { Counting } from "./counting";
import { towerOptions } from "./options";

/** How many terms a search gets: enough to be specific, and few enough for any entry to list. */
const SEARCHED_TERMS = 10;

const described = ({ rules }: Counting): string =>
  Object.entries(towerOptions(rules))
    .map(([name, value]) => `${name}=${value}`)
    .join(", ");

/** A rule's right side, each term with its sign. `term` writes `size` times the count `back` heights before. */
export function sum(rule: ObservedRule, term: (size: number, back: number) => string): string[] {
  const terms = rule.coefficients.flatMap((coefficient, index) =>
    coefficient ? [`${coefficient < 0 ? "−" : "+"} ${term(Math.abs(coefficient), index + 1)}`] : [],
  );
  return terms.map((text, index) => (index ? text : text.replace("+ ", "")));
}

/** The pieces of "S(n) = 3S(n−1) − 2S(n−3)", between which a line may break. */
export function formula(rule: ObservedRule): string[] {
  return ["S(n) =", ...sum(rule, (size, back) => `${size > 1 ? size : ""}S(n−${back})`)];
}

/** A row for each height, with the moves of each disk in one shortest way. */
export function csv(counting: Counting): string {
  const disks = counting.solvable.map((_, index) => `disk_${index + 1}`);
  const rows = counting.counts.map((count, index) => {
    const perDisk = counting.movesPerDisk(index + 1);
    return [index + 1, count ?? "none", ...disks.map((_, disk) => perDisk[disk] ?? "")];
  });
  return csvText([["disks", "moves", ...disks], ...rows]);
}

/** It needs no package. Sixty-four rows would run off a page, so they stand in two columns. */
export function latex(counting: Counting): string {
  const { counts, rule } = counting;
  const cells = counts.map((count, index) => `${index + 1} & ${count ?? "none"}`);
  const half = cells.length > 32 ? Math.ceil(cells.length / 2) : cells.length;
  const row = (...pair: (string | undefined)[]): string =>
    `${pair.filter(Boolean).join(" & ")} \\\\`;
  const heading = "$n$ & $S(n)$";
  const observed = rule
    ? ` Observed for $${rule.from} \\le n \\le ${counts.length}$, not proved: $${formula(rule).join(" ").replaceAll("−", "-")}$.`
    : "";
  return [
    "\\begin{table}",
    "\\centering",
    `\\caption{Fewest moves $S(n)$ for $n$ disks (${described(counting)}).${observed}}`,
    `\\begin{tabular}{${half < cells.length ? "rr|rr" : "rr"}}`,
    "\\hline",
    row(heading, half < cells.length ? heading : undefined),
    "\\hline",
    ...cells.slice(0, half).map((cell, index) => row(cell, cells[index + half])),
    "\\hline",
    "\\end{tabular}",
    "\\end{table}\n",
  ].join("\n");
}

/** A line "n a(n)" for each height that has a way. */
export function bFile(counting: Counting): string {
  const lines = counting.solvable.map((count, index) => `${index + 1} ${count}\n`);
  return `# Fewest moves for n disks: ${described(counting)}\n${lines.join("")}`;
}

export function oeisSearch({ solvable }: Counting): string {
  return `https://oeis.org/search?q=${solvable.slice(0, SEARCHED_TERMS).join(",")}`;
}

/** A file name without its ending, which tells one set of rules from another. */
export function fileStem({ rules: { sides, posts, routes, bases, goal } }: Counting): string {
  const colours = sides > 1 ? `${sides}-sides-${bases}` : `plain-${posts}-posts`;
  return `ionah-${colours}-${routes.replaceAll(" ", "-")}-to-${goal}`;
}
