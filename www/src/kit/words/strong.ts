import { html, type TemplateResult } from "lit";

/** For `Speaker.parts`. */
export function strong(_: string, text: string): TemplateResult {
  return html`<b>${text}</b>`;
}
