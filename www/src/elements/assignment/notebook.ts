// The pupil's best count at each height, a table for each tower, with their predictions beside them.

import { html, nothing, type TemplateResult } from "lit";
import type { Solve } from "../../core/extras";
import { towerName } from "../../coursework/describe";
import { factsOf } from "../../coursework/facts";
import { icon } from "../../kit/controls/icons";
import type { Context } from "./context";

interface Line {
  best?: Solve;
  predicted?: bigint;
}

interface Page {
  name: string;
  heights: Map<number, Line>;
}

/** A scramble's or an arrangement's count says nothing about its height, so it has no line. */
function pagesOf({ sitting: { book }, speaker }: Context): Page[] {
  const pages = new Map<string, Page>();
  for (const [index, step] of book.assignment.steps.entries()) {
    if (step.type !== "puzzle" && step.type !== "predict") continue;
    const facts = factsOf(step);
    if (!facts.usualStart || step.options.scramble || facts.puzzle.goal?.includes("/")) continue;
    const name = towerName(facts, speaker);
    const { routes, bases = "", goal } = facts.puzzle;
    const goalMatters = routes !== "any" || /[^N]/.test(bases);
    const key = [name, routes, goalMatters && goal].join();
    const page = pages.get(key) ?? { name, heights: new Map<number, Line>() };
    const line = page.heights.get(facts.disks) ?? {};
    const { best, predicted } = book.mark(index);
    if (best && best.moves < (line.best?.moves ?? Number.POSITIVE_INFINITY)) line.best = best;
    if (predicted !== null) line.predicted = predicted;
    page.heights.set(facts.disks, line);
    pages.set(key, page);
  }
  return [...pages.values()];
}

export function notebook(context: Context): unknown {
  const { speaker } = context;
  const pages = pagesOf(context);
  const help = speaker.say("assignmentWithHelp");
  const row = ([disks, { best, predicted }]: [number, Line]): TemplateResult => html`<tr>
    <th scope="row">${speaker.number(disks)}</th>
    <td>
      ${predicted === undefined ? nothing : html`<i>${speaker.say("assignmentGuess", { count: predicted })}</i>`}
      ${best?.helped ? html`<span role="img" title=${help} aria-label=${help}>${icon("hint")}</span>` : nothing}
      ${best ? html`<b>${speaker.number(best.moves)}</b>` : nothing}
    </td>
  </tr>`;
  const table = ({ name, heights }: Page): TemplateResult => html`<table>
    <caption class=${pages.length > 1 ? "" : "unseen"}>${name}</caption>
    <thead><tr><th scope="col">${speaker.say("disks")}</th><th scope="col">${speaker.say("assignmentMyBest")}</th></tr></thead>
    <tbody>${[...heights].sort(([low], [high]) => low - high).map(row)}</tbody>
  </table>`;
  if (pages.length === 0) return nothing;
  return html`<section class="notebook panel" aria-labelledby="notebook">
    <h3 id="notebook">${speaker.say("assignmentNotebook")}</h3>
    ${pages.map(table)}
  </section>`;
}
