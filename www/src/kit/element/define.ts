/** Defines an element, unless this is a server or another copy of the script came first. */
export function define(name: string, element: CustomElementConstructor): void {
  if (typeof document !== "undefined" && !customElements.get(name)) {
    customElements.define(name, element);
  }
}
