// What can be said of the counts as a whole, and how sure it is.

import { html, type TemplateResult } from "lit";
import type { ObservedRule } from "../../../core/extras";
import { formula, sum } from "../tables";
import type { LabSpeaker } from "../words";
import type { Context } from "./context";
import { factor, title } from "./pieces";

export function lawPanels(context: Context): TemplateResult {
  return html`<section class="law panel" part="law">${law(context)}</section>
    <section class="growth panel" part="growth">${growth(context)}</section>`;
}

function law({ speaker, counting }: Context): TemplateResult {
  const { rule, counts, solvable } = counting;
  const heading = speaker.say("labLaw");
  if (rule) {
    const pieces = formula(rule).map((piece) => html`<span>${piece}</span> `);
    const { fitted, confirmed, from } = rule;
    return html`${title(speaker, heading, "labObserved")}
      <p class="headline formula" dir="ltr">${pieces}</p>
      <p>${speaker.say("labLawFrom", { from })}</p>
      <p class="example" dir="ltr">${example(speaker, rule, solvable)}</p>
      <p class="note">${speaker.say("labLawEvidence", { fitted, confirmed })}</p>`;
  }
  if (solvable.length < counts.length) {
    return html`${title(speaker, heading, "labComputed")}
      <p class="headline">${speaker.say("labNoWayWith", { count: solvable.length + 1 })}</p>
      <p class="note">${speaker.say("labNoWayBeyond")}</p>`;
  }
  if (!counting.done) {
    const waiting = speaker.say("labCounting", { count: counts.length + 1 });
    // A search can be long; the other methods take each height in a moment.
    const searching = counting.rules.method === "search";
    const value = searching ? counting.progress : (100 * counts.length) / counting.rules.heights;
    return html`${title(speaker, heading)}<p id="waiting">${waiting}</p>
      <progress max="100" value=${value} aria-labelledby="waiting"></progress>`;
  }
  return html`${title(speaker, heading)}
    <p class="headline">${speaker.say("labNoLaw")}</p>
    <p class="note">${speaker.say("labNoLawWhy", { heights: counts.length })}</p>`;
}

function growth({ speaker, counting: { rule, solvable, done } }: Context): TemplateResult {
  const heading = speaker.say("labGrowth");
  if (rule) {
    const rounded = speaker.number(rule.growth);
    const exact = rule.exactGrowth?.includes("√") ? `≈ ${rule.exactGrowth}` : "";
    return html`${title(speaker, heading, "labObserved")}
      <p class="headline factor" dir="ltr">× ${rounded} <span>${exact}</span></p>
      <p>${speaker.say("labGrowthTends")}</p>
      <p class="note">${speaker.parts("labGrowthRoot", { polynomial: polynomial(rule) }, (_, text) => html`<bdi dir="ltr">${text}</bdi>`)}</p>`;
  }
  const last = solvable.length;
  if (!done || last < 2) {
    return html`${title(speaker, heading)}<p class="headline factor">${done ? "–" : "…"}</p>`;
  }
  return html`${title(speaker, heading, "labComputed")}
    <p class="headline factor" dir="ltr">× ${speaker.number(factor(solvable, last - 1))}</p>
    <p class="note">${speaker.say("labLastStep", { before: last - 1, last })}</p>`;
}

/** The rule at its first height: "S(6) = 3 × 91 − 2 × 15 = 243". */
function example(speaker: LabSpeaker, rule: ObservedRule, counts: readonly bigint[]): string {
  const count = (back: number): string => speaker.number(counts[rule.from - 1 - back] ?? 0);
  const terms = sum(rule, (size, back) => (size > 1 ? `${size} × ` : "") + count(back));
  return `S(${rule.from}) = ${terms.join(" ")} = ${count(0)}`;
}

/** "x³ − 3x² + 2". */
function polynomial({ coefficients }: ObservedRule): string {
  const raised = (digit: string): string => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit));
  const power = (of: number): string =>
    of > 1 ? `x${`${of}`.replace(/\d/g, raised)}` : "x".repeat(of);
  const terms = coefficients.map((coefficient, index) => {
    const [size, rest] = [Math.abs(coefficient), power(coefficients.length - 1 - index)];
    return size ? ` ${coefficient > 0 ? "−" : "+"} ${size === 1 && rest ? "" : size}${rest}` : "";
  });
  return power(coefficients.length) + terms.join("");
}
