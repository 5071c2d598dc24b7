// The first counts of a sequence as a row of tiles, each under its height. Its styles are in
// rules.css.

import { html, type TemplateResult } from "lit";
import { Sequence } from "../../core/extras";

/** The fewest moves; `null` if there is no way, `undefined` while it is not known. */
export type Count = bigint | null | undefined;

export interface CountsRow {
  /** From height 1. */
  counts: readonly Count[];
  /** The height to mark. */
  height?: number;
  number: (value: number | bigint) => string;
  /** Says a tile in full: "3 disks: 15 moves". */
  label: (height: number, count: Count) => string;
  choose: (height: number) => void;
}

/**
 * The counts at heights 1 to `heights`, at once: for three posts, or a few heights. `rules` are a
 * tower's options.
 */
export function fewest(rules: Record<string, string>, heights: number): (bigint | null)[] {
  const sequence = new Sequence(rules);
  while (sequence.counts().length < heights && !sequence.advance());
  const counts = sequence.counts().slice(0, heights);
  sequence.free();
  return counts;
}

export function countsRow({ counts, height, number, label, choose }: CountsRow): TemplateResult {
  const tiles = counts.map(
    (
      count,
      index,
    ) => html`<button type="button" part="count" class="choice ringed ${count ? "" : "missing"}"
      aria-pressed=${index + 1 === height} aria-label=${label(index + 1, count)} @click=${() => choose(index + 1)}
    ><small>${number(index + 1)}</small> <b>${count ? number(count) : count === null ? "✕" : "…"}</b></button> `,
  );
  return html`<div class="counts" dir="ltr">${tiles}</div>`;
}
