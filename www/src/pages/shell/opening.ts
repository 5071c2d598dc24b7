// Where a design starts: a card of the gallery, or a file.

import { html, nothing, type TemplateResult } from "lit";

export interface Card {
  picture: unknown;
  title: string;
  subtitle: string;
  chosen: boolean;
  start(): void;
}

export function card({ picture, title, subtitle, chosen, start }: Card): TemplateResult {
  return html`<button class="button point" aria-pressed=${chosen} @click=${start}>
    ${picture}<span><b>${title}</b> <small>${subtitle}</small></span>
  </button>`;
}

/** A button that asks for a file, with its `note` under the same id. The same file again counts too. */
export function filePicker(
  id: string,
  label: unknown,
  take: (file: File) => unknown,
  accept?: string,
): TemplateResult {
  const change = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const [file] = input.files ?? [];
    input.value = "";
    if (file) take(file);
  };
  return html`<label class="button">${label}<input class="unseen" type="file" id=${id} accept=${accept ?? nothing} aria-describedby="${id}-note" @change=${change}></label>`;
}

/** Anywhere on the page. */
export function onDroppedFile(take: (file: File) => unknown): void {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    take(file);
  });
}
