// HTML as text. Parsing it in the page would need a Trusted Types policy.

import { entriesOf, type Values } from "../address/write";

const ESCAPES: Values = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "\n": "&#10;" };

/** Someone's words, safe between tags and in an attribute, and on one line. */
export function text(words: string): string {
  return words.replace(/[&<>"\n]/g, (sign) => ESCAPES[sign] ?? sign);
}

/** `inner` is HTML: pass words through `text`. */
export function tag(name: string, attributes: Values, inner = ""): string {
  const written = entriesOf(attributes).map(([key, value]) => ` ${key}="${text(value)}"`);
  return `<${name}${written.join("")}>${inner}</${name}>`;
}

/** Leaves the element with just these attributes, and does not touch those that are right. */
export function setAttributes(element: Element, attributes: Values): void {
  const wanted = new Map(entriesOf(attributes));
  for (const name of element.getAttributeNames()) {
    if (!wanted.has(name)) element.removeAttribute(name);
  }
  for (const [name, value] of wanted) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}
