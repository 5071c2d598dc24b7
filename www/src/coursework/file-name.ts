import { fileNameFor } from "../kit/files/download";
import type { Assignment } from "./format/assignment";

/** The class table knows a damaged hand-in by this name. */
export function handInFileName({ heading }: Assignment, pupil: string): string {
  return `${fileNameFor(heading, "assignment")}-${fileNameFor(pupil, "work")}.txt`;
}
