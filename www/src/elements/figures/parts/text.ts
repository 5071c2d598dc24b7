import { html, nothing, type TemplateResult } from "lit";
import type { Context } from "../frame/context";

/** Says why a figure has nothing, or less than usual, to show. */
export function note(text: string): TemplateResult {
  return html`<p class="remark" role="status">${text}</p>`;
}

export function leftToRight(_: string, text: string): TemplateResult {
  return html`<b dir="ltr">${text}</b>`;
}

export function tooTall({ speaker }: Context, count: number): TemplateResult {
  return note(speaker.say("figureLimit", { count }));
}

/** Levy's algorithms lie beside a tower that is not playing them, and must not pass for its moves. */
export function besideTower({ speaker, tower }: Context): unknown {
  if (!tower) return nothing;
  const levys = tower.facts.sides === 2 && tower.facts.algorithms.length > 0;
  return html`<p class="caption" part="caption">${levys ? "" : speaker.say("figureOtherRules") + speaker.gap}${speaker.say("figureBeside", { count: tower.made })}</p>`;
}

/** A picture's numbers, folded away. The first cell of each row names it. */
export function asTable(
  { speaker }: Context,
  headings: readonly string[],
  rows: readonly (readonly unknown[])[],
): TemplateResult {
  const row = ([name, ...cells]: readonly unknown[]): TemplateResult =>
    html`<tr><th scope="row">${name}</th>${cells.map((cell) => html`<td><bdi>${cell}</bdi></td>`)}</tr>`;
  return html`<details part="table">
    <summary class="note">${speaker.say("figureAsTable")}</summary>
    <div class="scrolls" tabindex="0"><table>
      <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
      <tbody>${rows.map(row)}</tbody>
    </table></div>
  </details>`;
}
