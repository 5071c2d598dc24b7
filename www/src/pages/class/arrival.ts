// A hand-in that has been read.

import { identityOf, idOf } from "../../coursework/format/assignment";
import { type HandIn, readHandIn } from "../../coursework/format/work";

export interface Arrival {
  /** The file's name, with the folders and ZIPs that it lay in. */
  source: string;
  payload: string;
  handIn: HandIn;
  /** Its assignment and version, worked out once: every change of the table sorts by them. */
  asked: { id: string; identity: string };
}

export function contentOf(json: string): Pick<Arrival, "handIn" | "asked"> {
  const handIn = readHandIn(JSON.parse(json));
  const { assignment } = handIn;
  return { handIn, asked: { id: idOf(assignment), identity: identityOf(assignment) } };
}
