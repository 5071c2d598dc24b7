import { LitElement } from "lit";
import type { TowerOptions } from "../api";
import { readFlag } from "../common/option-values";
import { FLAG_OPTIONS, OPTIONS, TEXT_OPTIONS, type Written } from "./options";

/** Lit's own reflection waits for a render; here the attribute is the only copy of an option. */
class Mirror extends LitElement {
  // Declared so that Lit hands over properties that a page set before this script arrived.
  static override properties = Object.fromEntries(
    [...TEXT_OPTIONS, ...FLAG_OPTIONS].map((name) => [
      name,
      { attribute: false, noAccessor: true },
    ]),
  );

  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit finalises the subclass that asks
    return [...super.observedAttributes, ...OPTIONS];
  }
}

for (const name of TEXT_OPTIONS) {
  Object.defineProperty(Mirror.prototype, name, {
    get(this: Element): string | null {
      return this.getAttribute(name);
    },
    set(this: Element, value: unknown) {
      if (value === null || value === undefined) this.removeAttribute(name);
      else this.setAttribute(name, String(value));
    },
  });
}

for (const name of FLAG_OPTIONS) {
  Object.defineProperty(Mirror.prototype, name, {
    get(this: Element): boolean {
      return readFlag(this.getAttribute(name));
    },
    // Frameworks pass a bare attribute to the property as "".
    set(this: Element, value: unknown) {
      if (typeof value === "string" ? readFlag(value) : value) this.setAttribute(name, "");
      else this.removeAttribute(name);
    },
  });
}

/** An element with a property for each option's attribute. */
export const MirroredElement = Mirror as unknown as new () => LitElement & TowerOptions;

export function writtenOn(element: Element): Written {
  return Object.fromEntries(OPTIONS.map((name) => [name, element.getAttribute(name) ?? undefined]));
}
