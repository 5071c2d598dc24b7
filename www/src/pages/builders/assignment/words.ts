import pupilDe from "../../../../languages/de/assignment.json";
import de from "../../../../languages/de/assignment-builder.json";
import pupilEn from "../../../../languages/en/assignment.json";
import en from "../../../../languages/en/assignment-builder.json";
import type { Speaker } from "../../../kit/words/speaker";
import { type ShellWord, withShellWords } from "../../shell/languages";

type Own = keyof typeof en | keyof typeof pupilEn;
export type Word = Own | ShellWord;
export type BuilderSpeaker = Speaker<Word>;

export const catalogues = withShellWords<Own>({
  en: { ...pupilEn, ...en },
  de: { ...pupilDe, ...de },
});
