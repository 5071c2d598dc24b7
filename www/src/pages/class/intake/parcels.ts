// A file, a ZIP's member and a mail's part, each as a name and a size, with bytes when asked.

import PostalMime from "postal-mime";
import { unzipRaw } from "unzipit";
import type { Entry, Given } from "./dropped";
import { checkLimit } from "./limits";

export interface Parcel {
  /** Its ending tells the format. */
  name: string;
  size: number;
  locked?: boolean;
  /** It lies on the disk, where a part of it can be read alone. */
  file?: Blob;
  open(): Promise<ArrayBuffer | Uint8Array>;
}

/** In bytes: more than a usual hand-in, and less than a photo. */
export const SMALL = 100_000;
const AHEAD = 64;

/** What archivers, file managers and open documents add of their own. */
const LITTER = /(^|\/)(__MACOSX\/|\._|~\$|\.~lock\.|\.DS_Store$|Thumbs\.db$|desktop\.ini$)|\/$/;

const isWanted = ({ name }: Parcel): boolean => !LITTER.test(name);
const byName = (one: Entry, other: Entry): number => one.name.localeCompare(other.name);

function parcelOf(file: File, name: string): Parcel {
  return { name, size: file.size, file, open: () => file.arrayBuffer() };
}

/** Every file, with those in folders under their paths. */
export async function filesIn(given: readonly Given[]): Promise<Parcel[]> {
  const parcels: Parcel[] = [];
  async function walk(entry: Entry, name: string): Promise<void> {
    checkLimit("files", parcels.length);
    const content = await entry.open().catch((error) => {
      parcels.push({ name, size: 0, open: () => Promise.reject(error) });
      return [];
    });
    if (content instanceof File) parcels.push(parcelOf(content, name));
    else for (const inner of content.sort(byName)) await walk(inner, `${name}/${inner.name}`);
  }
  for (const item of given) {
    if (item instanceof File) parcels.push(parcelOf(item, item.webkitRelativePath || item.name));
    else await walk(item, item.name);
  }
  return parcels.filter(isWanted);
}

/** A small file takes longer to ask for than to read, so several are asked for at once. */
export function* readAhead(parcels: readonly Parcel[]): Iterable<Parcel> {
  for (let at = 0; at < parcels.length; at += AHEAD) {
    yield* parcels.slice(at, at + AHEAD).map((parcel) => {
      if (parcel.size > SMALL) return parcel;
      const bytes = parcel.open();
      // A failure is heard when its turn comes.
      bytes.catch(() => undefined);
      return { ...parcel, open: () => bytes };
    });
  }
}

/** None is unpacked yet, and none unpacks to more than its size. */
export async function membersOf(zip: Blob | Uint8Array): Promise<Parcel[]> {
  const { entries } = await unzipRaw(zip);
  const members = entries.map((entry) => ({
    name: entry.name,
    size: Math.max(entry.size, entry.compressedSize),
    locked: entry.encrypted,
    open: () => entry.arrayBuffer(),
  }));
  return members.filter(isWanted);
}

const ENDINGS = new Map([
  ["message/rfc822", "eml"],
  ["text/html", "html"],
]);

/** The two forms of its text, and what is attached. */
export async function partsOf(mail: Uint8Array): Promise<{ body: Parcel[]; attached: Parcel[] }> {
  const { text = "", html = "", attachments } = await PostalMime.parse(mail);
  const part = (name: string, content: string | ArrayBuffer | Uint8Array): Parcel => {
    const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
    return { name, size: bytes.byteLength, open: async () => bytes };
  };
  return {
    body: [part("body.txt", text), part("body.html", html)],
    attached: attachments.map(({ filename, mimeType, content }, index) =>
      part(filename || `${index + 1}.${ENDINGS.get(mimeType) ?? mimeType.split("/")[1]}`, content),
    ),
  };
}
