import { html, nothing, type TemplateResult } from "lit";
import { recurrences } from "../../../core/extras";
import { type Algorithm, solutionFor } from "../frame/algorithms";
import type { Context } from "../frame/context";
import { upTo } from "../frame/options";

export const HEIGHTS = 8;

export function recurrence({ speaker }: Context, algorithm: Algorithm): TemplateResult {
  const formulas = recurrences(algorithm).map(
    ({ formula, range }) =>
      html`<li dir="ltr"><b>${formula}</b> ${range ? html`<span class="caption">${range}</span>` : nothing}</li>`,
  );
  return html`<ul class="recurrence notice">${formulas.length > 0 ? formulas : html`<li>${speaker.say("tableNoRule")}</li>`}</ul>`;
}

/** Rows past `shown` keep their shape but hide their numbers. */
export function triangle(
  context: Context,
  algorithm: Algorithm,
  shown: number,
  marked: number,
): TemplateResult {
  const { speaker, cache } = context;
  const row = (height: number): TemplateResult => {
    const solution = solutionFor(context, algorithm, height);
    const counts = cache.keep(["counts", algorithm, height], () =>
      solution.movesPerDisk().reverse(),
    );
    const cell = (count: bigint | undefined): unknown => {
      if (count === undefined) return nothing;
      return html`<span>${height <= shown ? speaker.number(count) : height === shown + 1 ? "?" : ""}</span>`;
    };
    return html`<tr class="${height > shown ? "hidden" : ""} ${height === marked ? "marked" : ""}">
      <th scope="row">${height}</th>
      ${upTo(HEIGHTS).map((k) => html`<td>${cell(counts[k - 1])}</td>`)}
      <td class="total">${cell(solution.length())}</td>
    </tr>`;
  };
  return html`<div class="scrolls" tabindex="0" dir="ltr"><table class="triangle">
    <caption class="caption" dir=${speaker.dir}>${speaker.say("tableCaption")}</caption>
    <thead><tr>
      <th scope="col">N</th>
      ${upTo(HEIGHTS).map((k) => html`<th scope="col">P(${k})</th>`)}
      <th scope="col">S(N)</th>
    </tr></thead>
    <tbody>${upTo(HEIGHTS).map(row)}</tbody>
  </table></div>`;
}
