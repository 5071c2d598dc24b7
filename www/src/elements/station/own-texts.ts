import type { ReactiveController, ReactiveElement } from "lit";

/** Puts the museum's logo, and its texts in the present language, into their slots. */
export class OwnTexts implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #lang: () => string;
  #observer: MutationObserver | undefined;

  constructor(host: ReactiveElement, lang: () => string) {
    this.#host = host;
    this.#lang = lang;
    host.addController(this);
  }

  /** Those in this language, else in a variety of it, else those that name no language. */
  for(slot: string): HTMLElement[] {
    const lang = this.#lang();
    const base = (tag: string): string | undefined => tag.split(/[-_]/)[0];
    const offered = [...this.#host.children].filter(
      (child): child is HTMLElement => child.slot === slot,
    );
    if (slot === "logo" && offered.length === 1) return offered;
    const tests: ((tag: string) => boolean)[] = [
      (tag) => tag === lang,
      (tag) => base(tag) === base(lang),
      (tag) => tag === "",
    ];
    const tagOf = (child: Element): string =>
      child.getAttribute("lang")?.trim().toLowerCase() ?? "";
    const found = tests.map((test) => offered.filter((child) => test(tagOf(child))));
    return found.find((children) => children.length > 0) ?? [];
  }

  hostConnected(): void {
    this.#observer = new MutationObserver(() => this.#host.requestUpdate());
    this.#observer.observe(this.#host, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ["slot", "lang"],
    });
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }

  hostUpdated(): void {
    for (const slot of this.#host.renderRoot.querySelectorAll("slot")) {
      const [wanted, assigned] = [this.for(slot.name), slot.assignedElements()];
      if (wanted.length !== assigned.length || wanted.some((child, at) => child !== assigned[at]))
        slot.assign(...wanted);
    }
  }
}
