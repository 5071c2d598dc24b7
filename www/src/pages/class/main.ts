// dist/class.html: hand-ins in, one table out. Nothing is sent, and nothing outlasts the tab.

import { render } from "lit";
import { ready } from "../../core/extras";
import { pageAddress } from "../../kit/address/page";
import { readAddress } from "../../kit/address/read";
import { fragmentOf } from "../../kit/address/write";
import { Speaker } from "../../kit/words/speaker";
import { pageLanguage } from "../shell/languages";
import { startPage } from "../shell/page";
import { Desk } from "./desk";
import { givenIn } from "./intake/dropped";
import { page } from "./view/page";
import { catalogues, type TeacherSpeaker } from "./words";

const darkSystem = matchMedia("(prefers-color-scheme: dark)");
const desk = new Desk(draw);
let printing = false;
let speaker: TeacherSpeaker = new Speaker("en", catalogues);

function draw(): void {
  const { query, fragment } = readAddress(pageAddress(), {
    names: ["lang", "theme"],
    aliases: { page: "lang" },
  });
  const options = { ...query, ...fragment };
  const lang = pageLanguage(options.lang);
  const theme = options.theme?.toLowerCase();
  const dark = theme === "dark" || (theme !== "light" && darkSystem.matches);
  if (!speaker.suits(lang)) speaker = new Speaker(lang, catalogues);
  document.documentElement.lang = lang;
  document.title = [desk.pile?.assignment.heading, speaker.say("classHeading")]
    .filter(Boolean)
    .join(" · ");
  document.body.classList.toggle("dark", dark);
  const changeLanguage = (tag: string): void =>
    location.replace(fragmentOf({ ...fragment, lang: tag }));
  render(page({ desk, speaker, dark, printing, addText, changeLanguage }), document.body);
}

function addText(text: string): void {
  if (!text.trim()) return;
  const pastes = desk.view.pastes + 1;
  desk.change({ pastes });
  desk.add([new File([text], speaker.say("pasted", { number: pastes }))]);
}

function take(event: Event, carried: DataTransfer | null): void {
  const files = givenIn(carried);
  // The field takes text by itself.
  if (files.length === 0 && event.target instanceof HTMLTextAreaElement) return;
  event.preventDefault();
  if (files.length > 0) desk.add(files);
  else addText(carried?.getData("text/plain") ?? "");
}

function hover(event: DragEvent): void {
  const over = event.type === "dragover";
  if (over) event.preventDefault();
  document.body.classList.toggle("dropping", over);
}

startPage(ready, () => {
  for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, hover);
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("hashchange", draw);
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
  addEventListener("pageshow", ({ persisted }) => persisted && desk.restore());
  desk.restore();
});
