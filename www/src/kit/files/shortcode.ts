// Options as WordPress stores them, in a shortcode or in a block.

import { entriesOf, type Values } from "../address/write";

/**
 * What would end a shortcode, or be changed by WordPress's filter for authors or by the Markdown
 * that its editor applies to a paste. Its editors would undo HTML's entities, so `%` marks them.
 */
const FRAGILE = [...'%"[]\\\n<>&*_`~\u00a0\u200b'];

const percent = (sign: string): string =>
  [...new TextEncoder().encode(sign)]
    .map((byte) => `%${byte.toString(16).toUpperCase().padStart(2, "0")}`)
    .join("");

/** Only these are read back, so a typed "50% off" stays as it is. */
export const ESCAPES = Object.fromEntries(FRAGILE.map((sign) => [percent(sign), sign]));

export function toStored(text: string): string {
  return [...text].map((sign) => (FRAGILE.includes(sign) ? percent(sign) : sign)).join("");
}

export function fromStored(stored: string): string {
  return stored.replace(new RegExp(Object.keys(ESCAPES).join("|"), "g"), decodeURIComponent);
}

/** An empty value is a flag that is on. */
export function shortcode(options: Values): string {
  const written = entriesOf(options).map(([name, value]) =>
    value ? ` ${name}="${toStored(value)}"` : ` ${name}`,
  );
  return `[ionah${written.join("")}]`;
}
