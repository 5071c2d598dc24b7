import firstLesson from "../../../../assignments/first-lesson.json";
import firstLessonDe from "../../../../assignments/first-lesson-de.json";
import magnetic from "../../../../assignments/magnetic-tower.json";
import magneticDe from "../../../../assignments/magnetic-tower-de.json";
import recursion from "../../../../assignments/recursion.json";
import recursionDe from "../../../../assignments/recursion-de.json";
import { type Assignment, readAssignment } from "../../../coursework/format/assignment";

const STORED = {
  "first-lesson": firstLesson,
  "first-lesson-de": firstLessonDe,
  recursion,
  "recursion-de": recursionDe,
  "magnetic-tower": magnetic,
  "magnetic-tower-de": magneticDe,
};

export const AGES = { "first-lesson": 10, recursion: 15, "magnetic-tower": 17 } as const;

/** The name in dist/assignments of a ready-made assignment in the builder's language. */
export function nameIn(lang: string, name: string): string {
  return lang === "de" ? `${name}-de` : name;
}

/** An unknown name gives the first lesson. */
export function readyMade(name: string | undefined): Assignment {
  const found = Object.entries(STORED).find(([known]) => known === name);
  return readAssignment(found?.[1] ?? firstLesson);
}
