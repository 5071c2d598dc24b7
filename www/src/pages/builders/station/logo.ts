// A logo is only ever the source of an <img>, where an SVG can neither run script nor fetch.

import type { Values } from "../../../kit/address/write";
import { Store } from "../../../kit/store";

export const MAX_LOGO_MEGABYTES = 1;
/** Characters for the logos of the drafts that Back leads to. The rest of a tab's storage is the drafts'. */
const ROOM = 4.3e6;

export type LogoFault = "logoTooLarge" | "logoNoImage";

export function isLogo(address: string): boolean {
  const longest = MAX_LOGO_MEGABYTES * 2 ** 20 * 1.34;
  return address.length < longest && /^data:image\/[\w.+-]+;base64,[\w+/=]+$/.test(address);
}

/** A logo is too large for an address, which therefore has only its id. */
const store = new Store<{ logos: [id: string, logo: string][] }>({
  key: "ionah-draft:logos",
  lifetime: "tab",
  version: 1,
  read(stored) {
    const { logos } = Object(stored);
    if (!logos.every(([, logo = ""]: string[]) => isLogo(logo))) throw new TypeError("No logo.");
    return { logos };
  },
});
const logos = new Map(store.load()?.logos);
// While the browser had this page put aside, another entry may have taken a logo.
addEventListener("pageshow", ({ persisted }) => {
  for (const [id, logo] of (persisted && store.load()?.logos) || []) logos.set(id, logo);
});

/** Returns its id. */
export function keepLogo(logo: string): string {
  const [id = Math.random().toString(36).slice(2)] =
    [...logos].find(([, kept]) => kept === logo) ?? [];
  // The latest comes last.
  logos.delete(id);
  const latest = [...logos.set(id, logo)];
  while (latest.reduce((sum, [, kept]) => sum + kept.length, 0) > ROOM) latest.shift();
  while (latest.length > 0 && !store.save({ logos: latest })) latest.shift();
  return id;
}

/** A `data:` address, unless there is no logo or another tab has it. */
export function logoOf({ logo = "" }: Values): string | undefined {
  return logos.get(logo);
}

/** Keeps the file and gives its id, once the browser has shown that it is a picture. */
export async function readLogo(file: File): Promise<{ logo: string } | { fault: LogoFault }> {
  if (!file.type.startsWith("image/")) return { fault: "logoNoImage" };
  if (file.size > MAX_LOGO_MEGABYTES * 2 ** 20) return { fault: "logoTooLarge" };
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsDataURL(file);
  });
  const logo = String(reader.result);
  try {
    await Object.assign(new Image(), { src: logo }).decode();
    return { logo: keepLogo(logo) };
  } catch {
    return { fault: "logoNoImage" };
  }
}
