// Finds the assignment in anything that the builder has handed out.

import { strFromU8, unzipSync } from "fflate/browser";
import { flawed } from "../../../coursework/flaws";
import { type Assignment, readAssignment } from "../../../coursework/format/assignment";
import { readCode, refuseHandIn } from "../../../coursework/format/code";

const MAX_MEGABYTES = 50;
const ELEMENT = /<ionah-assignment[^<>]{0,200}>\s*<script type="application\/json">([^<]*)</;

/** A page, a SCORM package or plain JSON. Throws what is wrong. */
export async function assignmentIn(file: File): Promise<Assignment> {
  checkSize(file.size);
  const text = /\.zip$/i.test(file.name) ? pageIn(await file.arrayBuffer()) : await file.text();
  const json = text.trimStart().startsWith("{") ? text : ELEMENT.exec(text)?.[1];
  if (json !== undefined) return readAssignment(JSON.parse(json));
  refuseHandIn(text);
  throw flawed(new Error("There is no assignment in it."), { word: "assignmentFlawNone" });
}

/** A link for pupils, or its code alone, in any text. */
export function assignmentAt(link: string): Assignment {
  const [code = ""] =
    /IONAH-ASSIGNMENT\.[\w%+/]*(\.\w{8}\.END)?/.exec(link.replace(/[\s>]/g, "")) ?? [];
  return readAssignment(readCode("ASSIGNMENT", decodeURIComponent(code)));
}

function pageIn(zip: ArrayBuffer): string {
  const { "index.html": page = new Uint8Array() } = unzipSync(new Uint8Array(zip), {
    filter: ({ name, originalSize }) => {
      checkSize(originalSize);
      return name === "index.html";
    },
  });
  return strFromU8(page);
}

function checkSize(bytes: number): void {
  if (bytes <= MAX_MEGABYTES * 1e6) return;
  throw flawed(new RangeError(`The limit is ${MAX_MEGABYTES} MB.`), {
    word: "assignmentFlawLarge",
  });
}
