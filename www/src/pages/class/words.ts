import pupilDe from "../../../languages/de/assignment.json";
import de from "../../../languages/de/teacher.json";
import pupilEn from "../../../languages/en/assignment.json";
import en from "../../../languages/en/teacher.json";
import type { PupilWord } from "../../coursework/words";
import type { Speaker } from "../../kit/words/speaker";
import { withTowerWords } from "../../kit/words/with-tower";

export type TeacherWord = keyof typeof en | PupilWord;
export type TeacherSpeaker = Speaker<TeacherWord>;

export const catalogues = withTowerWords<keyof typeof en | keyof typeof pupilEn>({
  en: { ...pupilEn, ...en },
  de: { ...pupilDe, ...de },
});
