// How an element tells its page and its embedder things.

import { html, type TemplateResult } from "lit";

export function fire(element: Element, type: string, detail: object): void {
  element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}

/** In English: it is for whoever wrote the page. */
export function errorNote(message: string): TemplateResult {
  return html`<p class="error" id="heading" role="alert" lang="en"><b>Ionah:</b> ${message}</p>`;
}
