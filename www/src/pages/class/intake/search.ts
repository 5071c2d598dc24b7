// Finds the codes in a delivery, through its folders, ZIPs, documents and mails.

import { type Code, findCodes, squeeze } from "../../../coursework/format/code";
import type { Gathering, Series } from "../../../coursework/format/frames";
import type { Problem } from "../problems";
import { type Budget, checkLimit, LIMITS, type Limit, PastLimit } from "./limits";
import { textIn } from "./markup";
import { membersOf, type Parcel, partsOf, readAhead, SMALL } from "./parcels";

const MAX_DEPTH = 3;

const MEDIA =
  /\.(jpe?g|hei[cf]|png|gif|webp|avif|tiff?|bmp|dng|mov|mp[34]|m4[av]|webm|3gp|avi|mkv|wav|ogg|pdf)$/i;
const WRAPPER = /\.(zip|docx|xlsx|pptx|od[tsp]|eml)$/i;
/** An office file is a ZIP too, but only these members hold its text. */
const DOCUMENT_TEXT =
  /^(content|word\/document\d*|xl\/sharedStrings|xl\/worksheets\/[^/]+|ppt\/slides\/[^/]+)\.xml$/;

/** A hand-in may have any name, so a small file is read whatever it is called. */
const isSkipped = ({ name, size }: Parcel): boolean => size > SMALL && MEDIA.test(name);
/** Such a ZIP costs only what is read of it. */
const staysOnDisk = ({ name, size, file }: Parcel): boolean =>
  !!file && size > LIMITS.bytes && /\.zip$/i.test(name);
const limitOn = ({ name }: Parcel): Limit => (WRAPPER.test(name) ? "wrapperBytes" : "bytes");
const isZip = (bytes: Uint8Array): boolean =>
  String.fromCharCode(...bytes.subarray(0, 4)) === "PK\x03\x04";

export interface Found {
  source: string;
  /** Later files may add to a series of frames. */
  code: Code | Series;
}

export type Finding = Found | Problem;

export const isCode = (finding: Finding): finding is Found => "code" in finding;

interface Place {
  source: string;
  /** How many ZIPs and mails lie around it. */
  depth: number;
  /** In a mail or a document, the codes so far: its parts repeat each other. */
  seen?: Set<string> | undefined;
}

export class Search {
  readonly #budget: Budget;
  readonly #pause: () => Promise<void>;
  readonly #frames: Gathering;
  readonly #series = new Set<Series>();

  constructor(budget: Budget, pause: () => Promise<void>, frames: Gathering) {
    this.#frames = frames;
    this.#budget = budget;
    this.#pause = pause;
  }

  /** Their sizes count, and may refuse them, before any of them is opened. */
  async through(
    parcels: readonly Parcel[],
    placeOf = ({ name }: Parcel): Place => ({ source: name, depth: 0 }),
  ): Promise<Finding[]> {
    this.#budget.spend("files", parcels.length);
    for (const parcel of parcels) {
      if (isSkipped(parcel) || staysOnDisk(parcel)) continue;
      this.#budget.spend(limitOn(parcel), parcel.size);
    }
    const findings: Finding[][] = [];
    for (const parcel of readAhead(parcels)) {
      const place = placeOf(parcel);
      try {
        findings.push(await this.#inParcel(parcel, place));
      } catch (error) {
        if (error instanceof PastLimit) throw error;
        findings.push([{ source: place.source, fault: "unreadable" }]);
      }
      await this.#pause();
    }
    return findings.flat();
  }

  async #inParcel(parcel: Parcel, place: Place): Promise<Finding[]> {
    const { name, size, file } = parcel;
    if (isSkipped(parcel)) return [{ source: place.source, fault: "media" }];
    if (file && staysOnDisk(parcel)) return this.#inZip(file, place);
    const bytes = new Uint8Array(await parcel.open());
    if (isZip(bytes)) return this.#inZip(bytes, place);
    if (/\.eml$/i.test(name)) return this.#inMail(bytes, place);
    // It was no wrapper after all.
    if (WRAPPER.test(name)) this.#budget.spend("bytes", size);
    return this.#inText(new TextDecoder().decode(bytes), name, place);
  }

  async #inText(raw: string, name: string, { source, seen }: Place): Promise<Finding[]> {
    const isXml = /\.(xml|fod[ts])$/i.test(name);
    const text = isXml || /\.x?html?$/i.test(name) ? await textIn(raw, isXml, this.#pause) : raw;
    // This is the slow part of the search, so it is done beforehand, in slices.
    let squeezed = "";
    for (const piece of squeeze(text)) {
      squeezed += piece;
      await this.#pause();
    }
    const all = findCodes("HANDIN", squeezed);
    checkLimit("handIns", all.length);
    const framed = this.#frames.add(squeezed);
    if (all.length + framed.length === 0) {
      const isAssignment = raw.includes("<ionah-assignment") || raw.includes("IONAH-ASSIGNMENT");
      return [{ source, fault: isAssignment ? "assignmentItself" : "noHandIn" }];
    }
    const codes = all.filter((code) => !seen?.has(JSON.stringify(code)));
    for (const code of codes) seen?.add(JSON.stringify(code));
    const known = this.#series.size;
    for (const series of framed) this.#series.add(series);
    this.#budget.spend("handIns", codes.length + this.#series.size - known);
    return [...codes, ...framed].map((code, index, found) => ({
      source: found.length > 1 ? `${source} (${index + 1})` : source,
      code,
    }));
  }

  async #inZip(zip: Blob | Uint8Array, { source, depth, seen }: Place): Promise<Finding[]> {
    const members = depth < MAX_DEPTH ? await membersOf(zip).catch(() => []) : [];
    if (members.length === 0) return [{ source, fault: "badZip" }];
    // A damaged ZIP may claim any size, which must not cost the rest of the delivery.
    const isHuge = (one: Parcel): boolean => !isSkipped(one) && one.size > LIMITS[limitOn(one)];
    const text = members.filter(({ name }) => DOCUMENT_TEXT.test(name));
    if (text.some(isHuge)) return [{ source, fault: "oversized" }];
    if (text.length > 0) {
      const place = { source, depth: depth + 1, seen: seen ?? new Set<string>() };
      return asOne(source, await this.through(text, () => place));
    }
    const open = members.filter(({ locked }) => !locked);
    const findings = await this.through(
      open.filter((member) => !isHuge(member)),
      ({ name }) => ({ source: `${source}/${name}`, depth: depth + 1, seen }),
    );
    for (const { name } of open.filter(isHuge))
      findings.push({ source: `${source}/${name}`, fault: "oversized" });
    return open.length < members.length ? [{ source, fault: "locked" }, ...findings] : findings;
  }

  async #inMail(mail: Uint8Array, place: Place): Promise<Finding[]> {
    const { source, depth, seen = new Set<string>() } = place;
    if (depth >= MAX_DEPTH) return [{ source, fault: "unreadable" }];
    checkLimit("bytes", mail.length);
    const { body, attached } = await partsOf(mail);
    const findings = await this.through([...body, ...attached], (part) => ({
      source: body.includes(part) ? source : `${source}/${part.name}`,
      depth: depth + 1,
      seen,
    }));
    return asOne(source, findings);
  }
}

/** A greeting, a logo or the quoted task is no fault beside a hand-in. Without one, say it once. */
function asOne(source: string, findings: readonly Finding[]): Finding[] {
  const idle: Problem["fault"][] = ["assignmentItself", "media", "noHandIn"];
  const telling = findings.filter((finding) => isCode(finding) || !idle.includes(finding.fault));
  if (telling.length > 0) return telling;
  const fault = idle.find((known) => findings.some((it) => !isCode(it) && it.fault === known));
  return fault ? [{ source, fault }] : [];
}
