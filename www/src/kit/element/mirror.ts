import { LitElement } from "lit";
import { readFlag } from "./option-values";

/** `helped-before` is `helpedBefore`. */
function propertyFor(attribute: string): string {
  return attribute.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
}

function textProperty(name: string): PropertyDescriptor {
  return {
    get(this: Element): string | null {
      return this.getAttribute(name);
    },
    set(this: Element, value: unknown) {
      if (value === null || value === undefined) this.removeAttribute(name);
      else this.setAttribute(name, String(value));
    },
  };
}

function flagProperty(name: string, usual: boolean): PropertyDescriptor {
  return {
    get(this: Element): boolean {
      return readFlag(this.getAttribute(name), usual);
    },
    // Frameworks pass a bare attribute to the property as "".
    set(this: Element, value: unknown) {
      const on = typeof value === "string" ? readFlag(value) : Boolean(value ?? usual);
      if (on === usual) this.removeAttribute(name);
      else this.setAttribute(name, on ? "" : "false");
    },
  };
}

/**
 * An element with a property for each attribute; `lang` has its own and is only observed. Lit's
 * reflection waits for a render, but here the attribute is the only copy of an option.
 */
export function mirrored<Properties>(
  texts: readonly string[],
  flags: readonly string[],
  usuallyOn: readonly string[] = [],
): (new () => LitElement & Properties) & Pick<typeof LitElement, "styles"> {
  const names = [...texts, ...flags].filter((name) => name !== "lang");

  class Mirror extends LitElement {
    // Declared so that Lit hands over properties that a page set before this script arrived.
    static override properties = Object.fromEntries(
      names.map((name) => [propertyFor(name), { attribute: false, noAccessor: true }]),
    );

    static override get observedAttributes(): string[] {
      // biome-ignore lint/complexity/noThisInStatic: Lit finalises the subclass that asks
      return [...super.observedAttributes, ...names, "lang"];
    }
  }

  for (const name of names) {
    const isFlag = flags.includes(name);
    const property = isFlag ? flagProperty(name, usuallyOn.includes(name)) : textProperty(name);
    Object.defineProperty(Mirror.prototype, propertyFor(name), property);
  }
  return Mirror as unknown as ReturnType<typeof mirrored<Properties>>;
}
