import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";

export type Entry = readonly [value: string, label: string];

/** The whole numbers from `least` to `most`. */
export function counts(least: number, most: number): Entry[] {
  return Array.from({ length: most - least + 1 }, (_, at) => [`${least + at}`, `${least + at}`]);
}

/** Makes a listener that hears a field's value. */
export function onValue(hear: (value: string) => void): (event: Event) => void {
  return ({ target }) =>
    hear((target as HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement).value);
}

export function select(
  entries: readonly Entry[],
  chosen: string,
  change: (value: string) => void,
): TemplateResult {
  const options = entries.map(
    ([value, text]) =>
      html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`,
  );
  return html`<select @change=${onValue(change)}>${options}</select>`;
}
