// JSON as one line that survives mail: IONAH-<KIND>.<deflate, in base64>.<checksum>.END

import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate/browser";
import { flawed } from "../flaws";

export type CodeKind = "HANDIN" | "ASSIGNMENT" | "SAVED";

const MAX_CODE_BYTES = 4_000_000;
/** Deflate packs at most about a thousand to one, so a slice cannot overshoot the limit by much. */
const SLICE = 4096;

/** 32-bit FNV-1a of the UTF-16 units, as 8 hex digits. Stored work and scrambles depend on it. */
export function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

export function writeCode(kind: CodeKind, value: object): string {
  const packed = deflateSync(strToU8(JSON.stringify(value)), { level: 9 });
  return frameCode(kind, btoa(strFromU8(packed, true)).replaceAll("=", ""));
}

export function frameCode(kind: CodeKind, payload: string): string {
  return `IONAH-${kind}.${payload}.${fingerprint(payload)}.END`;
}

export interface Code {
  payload: string;
  /** It has both ends, and the checksum fits. */
  whole: boolean;
}

const TAG = /<\/?[a-z][a-z\d:]*(?:\s[^<>]{0,2000})?\/?>/gi;
const INITIALS = /^[ \t]{0,8}[A-Za-z]{1,3}>/gm;
const ENTITY = /&(?:amp;)?(?:#(\d{1,3})|#(x[\da-f]{1,2})|[a-z]{2,6});/gi;
/** What wrapping, quoting, quoted-printable, RTF and UTF-16 put between a code's characters. */
const FILLER = /=(?:20|0[9AD])|[\s\0>|=\\\p{Default_Ignorable_Code_Point}]/gu;
const ENDING = /\.[\da-f]{8}\.END/g;

/** Every code of this kind in a text, and every remnant of one, in their order. */
export function findCodes(kind: CodeKind, text: string): Code[] {
  const squeezed = text
    .replace(TAG, "")
    .replace(INITIALS, "")
    .replace(ENTITY, (_, decimal, hex) => String.fromCharCode(Number(`0${decimal ?? hex ?? ""}`)))
    .replace(FILLER, "");
  const [before = "", ...parts] = squeezed.split(/IONAH-([A-Z]{5,10})\./);
  const headless = (piece: string, own: number): Code[] =>
    (piece.match(ENDING) ?? []).slice(own).map(() => ({ payload: "", whole: false }));
  const begun = parts.flatMap((name, index): Code[] => {
    if (index % 2) return [];
    const piece = parts[index + 1] ?? "";
    const payload = piece.slice(0, piece.concat(".").search(/[^A-Za-z\d+/]/));
    const whole = piece.startsWith(`.${fingerprint(payload)}.END`, payload.length);
    return [...(name === kind ? [{ payload, whole }] : []), ...headless(piece, 1)];
  });
  return [...headless(before, 0), ...begun];
}

/** The JSON text. Of a payload that was cut short, as much as there is. */
export function unpack(payload: string): string {
  const packed = strToU8(atob(payload), true);
  const decoder = new TextDecoder();
  let [text, size] = ["", 0];
  const inflate = new Inflate((bytes) => {
    size += bytes.length;
    if (size > MAX_CODE_BYTES) {
      const error = new RangeError(`A code holds at most ${MAX_CODE_BYTES} bytes.`);
      throw flawed(error, { word: "assignmentFlawLarge" });
    }
    text += decoder.decode(bytes, { stream: true });
  });
  for (let at = 0; at < packed.length; at += SLICE) inflate.push(packed.subarray(at, at + SLICE));
  return text;
}

/** The value of the first such code in a text. */
export function readCode(kind: CodeKind, text: string): unknown {
  const [code] = findCodes(kind, text);
  if (code?.whole) return JSON.parse(unpack(code.payload));
  if (!code) refuseHandIn(text);
  const error = new Error("The code is cut short or was changed on its way. Ask for it again.");
  throw flawed(error, { word: "assignmentFlawCut" });
}

/** A pupil's file and the teacher's are easily mixed up. */
export function refuseHandIn(text: string): void {
  if (!findCodes("HANDIN", text).some(({ whole }) => whole)) return;
  const error = new Error("This is work that was handed in, not an assignment.");
  throw flawed(error, { word: "assignmentFlawHandIn" });
}
