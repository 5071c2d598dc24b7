// The forms in which an assignment is handed out: its element in a page, a link, a SCORM package.

import { strToU8, zipSync } from "fflate/browser";
import { fragmentOf } from "../../kit/address/write";
import { tag, text } from "../../kit/files/markup";
import { type Assignment, idOf, scriptText, storedAssignment } from "./assignment";
import { writeCode } from "./code";

/** The schema's limit. */
const MAX_TITLE = 200;

export function elementOf(assignment: Assignment, scorm = false): string {
  const script = tag("script", { type: "application/json" }, `\n${scriptText(assignment)}\n`);
  return tag("ionah-assignment", { scorm: scorm ? "" : undefined }, script);
}

export function codeOf(assignment: Assignment): string {
  return writeCode("ASSIGNMENT", storedAssignment(assignment));
}

export function linkTo(assignment: Assignment, folder: URL): string {
  return new URL("assignment.html", folder).href + fragmentOf({ code: codeOf(assignment) });
}

function manifestOf(assignment: Assignment): string {
  // XML has no way to write these characters.
  const heading = assignment.heading.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]+/gu, " ").trim();
  const title = `<title>${text([...heading].slice(0, MAX_TITLE).join("") || "Ionah")}</title>`;
  const identifier = `ionah-${idOf(assignment).replace(/[^\w-]/g, "_")}`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="${identifier}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      ${title}
      <item identifier="assignment" identifierref="page">
        ${title}
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
`;
}

/** `page` holds the assignment's element, with `scorm`. The same input gives the same bytes. */
export function scormPackage(assignment: Assignment, page: string): Uint8Array<ArrayBuffer> {
  const files = { "imsmanifest.xml": strToU8(manifestOf(assignment)), "index.html": strToU8(page) };
  return zipSync(files, { mtime: "2026-01-01T12:00" }) as Uint8Array<ArrayBuffer>;
}
