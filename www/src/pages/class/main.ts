// dist/class.html: hand-ins in, and out a board for the room and a table for the teacher.
// Nothing is sent, and nothing outlasts the tab.

import "../../elements/tower/script";
import { render } from "lit-html";
import { ready } from "../../core/extras";
import { pageAddress } from "../../kit/address/page";
import { type Options, readAddress } from "../../kit/address/read";
import { fragmentOf, type Values } from "../../kit/address/write";
import { MOST_PASTED, refuseLongPastes } from "../../kit/controls/paste";
import { Speaker } from "../../kit/words/speaker";
import { pageLanguage } from "../shell/languages";
import { startPage } from "../shell/page";
import { Board, type Stage } from "./board/board";
import { Chime } from "./board/chime";
import { followClicker, ignoreDoubleTaps } from "./board/clicker";
import { addressOf } from "./board/lesson";
import { frame } from "./board/view/frame";
import { Desk } from "./desk";
import { givenIn } from "./intake/dropped";
import { page } from "./view/page";
import { catalogues, type TeacherSpeaker } from "./words";

const darkSystem = matchMedia("(prefers-color-scheme: dark)");
const desk = new Desk(draw);
const board = new Board(desk, draw, goTo);
const chime = new Chime();
let printing = false;
let speaker: TeacherSpeaker = new Speaker("en", catalogues);

function readOptions(): { fragment: Options; options: Options } {
  const { query, fragment } = readAddress(pageAddress(), {
    names: ["use", "code", "board", "folder", "lang", "theme"],
    prose: ["code", "folder"],
    aliases: { page: "lang" },
  });
  // A platform's query may have a `code` of its own.
  if (!query.code?.includes("IONAH")) delete query.code;
  return { fragment, options: { ...query, ...fragment } };
}

const addressWith = (changes: Values): string =>
  fragmentOf({ ...readOptions().fragment, ...changes });

const follow = (): void => board.follow(readOptions().options);

function goTo(stage: Stage): void {
  if (stage === board.stage && !board.fault) return;
  history.pushState(null, "", addressWith({ board: stage }));
  follow();
}

/** The address stays the board's, so that neither a reload nor Back or Forward shows a name. */
function openTable(): void {
  history.pushState(null, "", location.href);
  board.pass({ named: true });
}

function openBoard(): void {
  const { pile } = desk;
  // A table of its own goes to the board with the assignment that it shows.
  const own = pile && !board.pile && !(board.stage && board.lesson) && addressOf(pile.assignment);
  const lesson = own && { use: undefined, code: undefined, ...own };
  const stage = board.stage ?? (pile ? "discuss" : "show");
  history.replaceState(null, "", addressWith({ ...lesson, board: stage }));
  follow();
}

function changeLanguage(lang: string): void {
  history.replaceState(null, "", addressWith({ lang }));
  draw();
}

function draw(): void {
  const { options } = readOptions();
  const { assignment } = board.lesson ?? {};
  const stage = board.isShown ? board.stage : undefined;
  const lang = pageLanguage(options.lang || assignment?.lang);
  const theme = options.theme?.toLowerCase();
  // A projector needs a light ground, whatever the laptop prefers.
  const dark = theme === "dark" || (theme !== "light" && darkSystem.matches && !stage);
  if (!speaker.suits(lang)) speaker = new Speaker(lang, catalogues);
  document.documentElement.lang = lang;
  const { heading } = (stage ? assignment : desk.pile?.assignment) ?? {};
  document.title = [heading, speaker.say(stage ? "board" : "classHeading")]
    .filter(Boolean)
    .join(" · ");
  document.body.classList.toggle("dark", dark);
  document.body.classList.toggle("board", Boolean(stage));
  const actions = { addressWith, addText, changeLanguage, openTable, openBoard };
  const context = { desk, board, speaker, dark, printing, ...actions };
  render(stage ? frame(context, stage) : page(context), document.body);
  chime.follow(board, desk);
}

function addText(text: string): void {
  if (!text.trim()) return;
  const pastes = desk.view.pastes + 1;
  desk.change({ pastes });
  desk.add([new File([text], speaker.say("pasted", { number: pastes }))]);
}

function take(event: Event, carried: DataTransfer | null): void {
  const files = givenIn(carried);
  const { target } = event;
  const text = carried?.getData("text/plain") ?? "";
  // A field takes text by itself, but those of the board take no codes, and many codes pass it by.
  const isLine = target instanceof HTMLInputElement && target.type === "text";
  const isBox = target instanceof HTMLTextAreaElement && text.length <= MOST_PASTED;
  const isOwn = isBox || (isLine && !text.includes("IONAH"));
  if (files.length === 0 && isOwn) return;
  event.preventDefault();
  if (files.length > 0) desk.add(files);
  else addText(text);
}

function hover(event: DragEvent): void {
  const over = event.type === "dragover";
  if (over) event.preventDefault();
  document.body.classList.toggle("dropping", over);
}

function takeUp(): void {
  desk.restore();
  follow();
}

startPage(ready, () => {
  for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, hover);
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("paste", (event) => take(event, event.clipboardData));
  refuseLongPastes(document, () => speaker.say("assignmentPasteTooLong"));
  addEventListener("popstate", follow);
  followClicker(board);
  ignoreDoubleTaps(board);
  for (const type of ["beforeprint", "afterprint"]) {
    addEventListener(type, () => {
      printing = type === "beforeprint";
      draw();
    });
  }
  darkSystem.addEventListener("change", draw);
  addEventListener("beforeunload", (event) => {
    if (desk.unsaved) event.preventDefault();
  });
  // While the browser had this page put aside, another entry may have gone on with the table.
  addEventListener("pageshow", ({ persisted }) => persisted && takeUp());
  takeUp();
});
