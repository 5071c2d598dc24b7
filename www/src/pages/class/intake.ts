// Files, ZIPs and pasted text become hand-ins. Whatever does not is a problem with a name.

import { strFromU8, unzipSync } from "fflate/browser";
import { NewerVersion } from "../../coursework/format/checks";
import { type Code, findCodes, unpack } from "../../coursework/format/code";
import { cleanName, type HandIn, MAX_NAME, readHandIn } from "../../coursework/format/work";

export const MAX_HAND_INS = 2000;
export const MAX_MEGABYTES = 50;
export const MAX_FILES = 10_000;
const MAX_DEPTH = 3;

export interface Arrival {
  /** The file's name, with the folders and ZIPs that it lay in. */
  source: string;
  payload: string;
  handIn: HandIn;
}

export const FAULTS = [
  "damaged",
  "newer",
  "oversized",
  "noHandIn",
  "assignmentItself",
  "badZip",
  "unreadable",
] as const;

export interface Problem {
  source: string;
  fault: (typeof FAULTS)[number];
  /** Whose it seems to be, and which state of which piece of work. */
  pupil?: string | undefined;
  id?: string | undefined;
  revision?: number;
}

export interface Delivery<Arrived = Arrival> {
  arrivals: Arrived[];
  problems: Problem[];
}

/** The whole delivery is refused, so that no table is half of a class without saying so. */
export class PastLimit extends Error {
  readonly limit: "handIns" | "bytes" | "files";

  constructor(limit: PastLimit["limit"]) {
    super(`Past the limit of ${limit}.`);
    this.limit = limit;
  }
}

/** What archivers add of their own. */
const LITTER = /(^|\/)(__MACOSX\/|\.DS_Store$|Thumbs\.db$|desktop\.ini$)|\/$/;
/** A Word or OpenDocument file is a ZIP too, but it is one pupil's one file. */
const DOCUMENT_TEXT = /^(word\/document|content)\.xml$/;

/** `pause` lets the page breathe. */
export async function takeIn(
  files: readonly File[],
  pause: () => Promise<void>,
): Promise<Delivery> {
  const intake = new Intake();
  intake.spend(
    files.length,
    files.reduce((sum, file) => sum + file.size, 0),
  );
  const contents = await Promise.allSettled(files.map((file) => file.arrayBuffer()));
  for (const [index, content] of contents.entries()) {
    const source = files[index]?.name ?? "";
    if (content.status === "fulfilled") intake.search(source, new Uint8Array(content.value), 0);
    else intake.problems.push({ source, fault: "unreadable" });
    await pause();
  }
  for (const { source, code } of intake.found) {
    intake.read(source, code);
    await pause();
  }
  return intake;
}

/** Reads payloads again that were taken in before. */
export async function takeBack<Kept extends Omit<Arrival, "handIn">>(
  papers: readonly Kept[],
  pause: () => Promise<void>,
): Promise<Delivery<Kept & Arrival>> {
  const delivery: Delivery<Kept & Arrival> = { arrivals: [], problems: [] };
  for (const kept of papers) {
    try {
      delivery.arrivals.push({ ...kept, handIn: readHandIn(JSON.parse(unpack(kept.payload))) });
    } catch (error) {
      delivery.problems.push(problemOf(error, kept.source, kept.payload));
    }
    await pause();
  }
  return delivery;
}

class Intake implements Delivery {
  readonly arrivals: Arrival[] = [];
  readonly problems: Problem[] = [];
  readonly found: { source: string; code: Code }[] = [];
  #files = 0;
  #bytes = 0;

  spend(files: number, bytes: number): void {
    this.#files += files;
    this.#bytes += bytes;
    if (this.#files > MAX_FILES) throw new PastLimit("files");
    if (this.#bytes > MAX_MEGABYTES * 1e6) throw new PastLimit("bytes");
  }

  search(source: string, bytes: Uint8Array, depth: number): void {
    if (strFromU8(bytes.subarray(0, 4), true) === "PK\x03\x04") {
      this.#searchZip(source, bytes, depth);
      return;
    }
    const text = new TextDecoder().decode(bytes);
    const codes = findCodes("HANDIN", text);
    if (this.found.length + codes.length > MAX_HAND_INS) throw new PastLimit("handIns");
    for (const [index, code] of codes.entries()) {
      this.found.push({ source: codes.length > 1 ? `${source} (${index + 1})` : source, code });
    }
    if (codes.length > 0) return;
    const isAssignment = /<ionah-assignment|IONAH-ASSIGNMENT/.test(text);
    this.problems.push({ source, fault: isAssignment ? "assignmentItself" : "noHandIn" });
  }

  read(source: string, { payload, whole }: Code): void {
    try {
      if (!whole) throw new Error("The checksum does not fit.");
      const text = unpack(payload);
      this.spend(0, Math.max(text.length - payload.length, 0));
      this.arrivals.push({ source, payload, handIn: readHandIn(JSON.parse(text)) });
    } catch (error) {
      if (error instanceof PastLimit) throw error;
      this.problems.push(problemOf(error, source, payload));
    }
  }

  #searchZip(source: string, zip: Uint8Array, depth: number): void {
    const listed = depth < MAX_DEPTH ? this.#list(zip) : [];
    const text = listed.filter(({ name }) => DOCUMENT_TEXT.test(name));
    const wanted = text.length ? text : listed.filter(({ name }) => !LITTER.test(name));
    if (wanted.length === 0) this.problems.push({ source, fault: "badZip" });
    // What is in it counts in its place, and is refused before any of it is unpacked.
    this.spend(
      wanted.length,
      wanted.reduce((sum, { size }) => sum + size, -zip.length),
    );
    for (const [name, bytes] of extract(zip, wanted)) {
      const path = text.length ? source : `${source}/${name}`;
      if (bytes) this.search(path, bytes, depth + 1);
      else this.problems.push({ source: path, fault: "unreadable" });
    }
  }

  #list(zip: Uint8Array): Member[] {
    const members: Member[] = [];
    try {
      unzipSync(zip, {
        filter: ({ name, size, originalSize }) => {
          members.push({ name, index: members.length, size: Math.max(size, originalSize) });
          if (members.length > 2 * MAX_FILES) throw new PastLimit("files");
          return false;
        },
      });
    } catch (error) {
      if (error instanceof PastLimit) throw error;
      return [];
    }
    return members;
  }
}

interface Member {
  name: string;
  index: number;
  size: number;
}

/** One member that fails, or two of one name, must not cost the others: halving finds them. */
function extract(zip: Uint8Array, members: readonly Member[]): [string, Uint8Array | undefined][] {
  const wanted = new Set(members.map(({ index }) => index));
  let index = 0;
  try {
    const files = Object.entries(unzipSync(zip, { filter: () => wanted.has(index++) }));
    if (files.length === members.length) return files;
  } catch {
    // The halves tell which.
  }
  if (members.length < 2) return members.map(({ name }) => [name, undefined]);
  const half = members.length >> 1;
  return [...extract(zip, members.slice(0, half)), ...extract(zip, members.slice(half))];
}

function problemOf(error: unknown, source: string, payload: string): Problem {
  const past = error instanceof RangeError ? "oversized" : "damaged";
  const fault = error instanceof NewerVersion ? "newer" : past;
  return { source, fault, ...senderOf(payload) };
}

const SENDER =
  /^\{"version":\d+,"pupil":("(?:[^"\\]|\\.)*")(?:.*?,"id":"([^"\\]{1,40})","revision":(\d{1,9}),)?/;

/** The name stands at the front of a hand-in, so the start of a damaged one may still tell it. */
function senderOf(payload: string): Pick<Problem, "pupil" | "id" | "revision"> | undefined {
  try {
    const front = payload.slice(0, Math.min(payload.length & ~3, 400));
    const [, name = "", id, revision = 0] = SENDER.exec(unpack(front)) ?? [];
    return {
      pupil: cleanName(JSON.parse(name)).slice(0, MAX_NAME),
      id,
      revision: Number(revision),
    };
  } catch {
    return undefined;
  }
}
