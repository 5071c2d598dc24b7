import type { Desk } from "../desk";
import type { TeacherSpeaker } from "../words";

export interface Context {
  desk: Desk;
  speaker: TeacherSpeaker;
  dark: boolean;
  printing: boolean;
  addText(text: string): void;
  changeLanguage(tag: string): void;
}
