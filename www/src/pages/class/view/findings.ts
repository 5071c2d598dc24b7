// Three cards above the table: the points, the hardest step and the most common first detour.

import { html, nothing, type TemplateResult } from "lit";
import { taskOf } from "../../../coursework/describe";
import { factsOf } from "../../../coursework/facts";
import { scoreOf } from "../../../coursework/score";
import { STEP_NAMES } from "../../../coursework/words";
import { stillPicture } from "../../../widgets/picture";
import { commonDetour, hardestStep, type StepResult, stepResults } from "../findings";
import type { Pile } from "../roster";
import type { Context } from "./context";

export function findings(context: Context, pile: Pile): unknown {
  const { worth, percent } = scoreOf(pile.rows.flatMap(({ latest }) => latest.marks));
  if (worth === 0) return nothing;
  const results = stepResults(pile);
  const worst = hardestStep(results);
  return html`<div class="findings cluster">
    ${overall(context, percent, results, worst)}${hardest(context, pile, worst)}${detour(context, pile)}
  </div>`;
}

function overall(
  { speaker }: Context,
  percent: number,
  results: StepResult[],
  worst?: StepResult,
): TemplateResult {
  const bars = results.map(
    (
      result,
    ) => html`<li class=${result === worst ? "worst" : result.share === undefined ? "unmarked" : ""}>
      <span><i .style=${`height:${100 * (result.share ?? 0)}%`}></i></span>${results.length <= 16 ? speaker.number(result.step + 1) : nothing}
    </li>`,
  );
  return html`<section class="panel">
    <h3 class="label">${speaker.say("classScore")}</h3>
    <p class="figure">${speaker.say("percent", { percent: Math.round(percent) })}</p>
    <ol class="bars" aria-hidden="true">${bars}</ol>
  </section>`;
}

function hardest({ speaker }: Context, pile: Pile, result?: StepResult): TemplateResult {
  const step = result && pile.assignment.steps[result.step];
  const finding =
    step &&
    html`<p class="figure">${speaker.say("step", { number: result.step + 1 })} <small>${speaker.say(STEP_NAMES[step.type])}</small></p>
      <p class="task" dir="auto">${taskOf(step, speaker)}</p>
      <p class="note">${speaker.say("fullPoints", { full: result.full, total: pile.rows.length })}</p>`;
  return html`<section class="hardest panel">
    <h3 class="label">${speaker.say("hardestStep")}</h3>
    ${finding ?? html`<p>${speaker.say("noHardestStep")}</p>`}
  </section>`;
}

function detour({ speaker }: Context, pile: Pile): TemplateResult {
  const found = commonDetour(pile);
  const step = found && pile.assignment.steps[found.step];
  const heading = html`<h3 class="label">${speaker.say("commonDetour")}</h3>`;
  if (!step)
    return html`<section class="panel">${heading}<p>${speaker.say("noDetour")}</p></section>`;
  const { position, made, better, pupils } = found;
  const posts = (move: string): Record<string, string> => ({
    from: move.charAt(0),
    to: move.charAt(1),
  });
  const { puzzle } = factsOf(step);
  return html`<section class="common-detour panel">
    <div>
      ${heading}
      <p class="figure">${speaker.say("step", { number: found.step + 1 })}</p>
      <p>${speaker.say("detourMade", { count: pupils, ...posts(made) })}</p>
      ${better ? html`<p class="note">${speaker.say("detourBetter", posts(better))}</p>` : nothing}
    </div>
    <div role="img" aria-label=${speaker.say("detourPicture", { position, ...posts(made) })}>${stillPicture({ puzzle, position, arrow: made, width: 400, height: 230 })}</div>
  </section>`;
}
