import type { OptionFault } from "../../api/tower";
import type { ShellSpeaker } from "./languages";

/** A bad option in the page's language, worded from its data. `field` is the label that it has there. */
export function faultText(
  { value, fault, limit }: OptionFault,
  field: string,
  speaker: ShellSpeaker,
): string {
  const values = { field, value: value ?? "", limit: limit === null ? "" : BigInt(limit) };
  if (fault === "no-way") return speaker.say("faultNoWay", values);
  if (fault === "conflict") return speaker.say("faultConflict", values);
  if (limit === null) return speaker.say("faultUnreadable", values);
  if (fault === "too-large") return speaker.say("faultTooLarge", values);
  if (fault === "too-far") return speaker.say("faultTooFar", values);
  return speaker.say(fault === "too-long" ? "faultTooLong" : "faultNumber", values);
}
