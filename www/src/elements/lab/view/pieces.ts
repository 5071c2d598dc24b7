// Small things that several panels have.

import { html, type TemplateResult } from "lit";
import type { LabSpeaker } from "../words";

export function segments(
  values: number[],
  chosen: number,
  label: (value: number) => string,
  choose: (value: number) => void,
): TemplateResult {
  const buttons = values.map(
    (value) =>
      html`<button class="choice latch" type="button" aria-pressed=${value === chosen} @click=${() => value === chosen || choose(value)}>${label(value)}</button>`,
  );
  return html`<div class="segments">${buttons}</div>`;
}

/** A panel's title, and how sure what follows is. */
export function title(
  speaker: LabSpeaker,
  text: string,
  standing?: "labComputed" | "labObserved",
): TemplateResult {
  const badge =
    standing &&
    html`<span class="badge ${standing === "labObserved" ? "observed" : ""}">${speaker.say(standing)}</span>`;
  return html`<div class="title cluster"><h3>${text}</h3>${badge}</div>`;
}

/** What the count at a height is multiplied by since the one before; `index` is from 0. */
export function factor(counts: readonly bigint[], index: number): number {
  return Number(counts[index]) / Number(counts[index - 1]);
}
