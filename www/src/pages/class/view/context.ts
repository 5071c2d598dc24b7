import type { Values } from "../../../kit/address/write";
import type { Board } from "../board/board";
import type { Desk } from "../desk";
import type { TeacherSpeaker } from "../words";

export interface Context {
  desk: Desk;
  board: Board;
  speaker: TeacherSpeaker;
  dark: boolean;
  printing: boolean;
  /** The page's fragment, with these changes. */
  addressWith(changes: Values): string;
  openTable(): void;
  openBoard(): void;
  addText(text: string): void;
  changeLanguage(tag: string): void;
}
