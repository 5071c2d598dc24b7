// dist/builder.html. Each change goes: draft → design → preview → page.

import { html, render } from "lit";
import { messageOf } from "../common/option-values";
import { catalogues as towerCatalogues } from "../words";
import { Speaker } from "../words/speaker";
import { folderFor } from "./address";
import { designOf } from "./design";
import { type Draft, draftIn, fragmentOf } from "./draft";
import { ready } from "./library";
import { exhibitPageIn } from "./markup";
import { Preview } from "./preview";
import type { Remark } from "./view/desk";
import { page } from "./view/page";
import { catalogues } from "./words";

const preview = new Preview();
let draft = draftIn(location.hash);

function draw(remark?: Remark): void {
  const wanted = draft.page ?? navigator.language;
  const speaker = new Speaker(wanted, catalogues);
  const design = designOf(draft, draft.lang ?? new Speaker(wanted, towerCatalogues).lang);
  const folder = folderFor(draft.address);
  const link = exhibitPageIn(folder instanceof URL ? folder : new URL(location.href));
  const error = preview.show(design.options, link);
  document.documentElement.lang = speaker.lang;
  document.title = speaker.say("pageTitle");
  const desk = { ...design, draft, speaker, folder, error, remark, choose, tell: draw };
  render(page(desk, preview.tower), document.body);
}

function choose(choices: Draft, history: "assign" | "replace" = "replace"): void {
  draft = { ...draft, ...choices };
  // Not `history.replaceState`, which Safari lets a fast typist call too seldom.
  location[history](fragmentOf(draft));
  draw();
}

function followAddress(): void {
  const addressed = draftIn(location.hash);
  if (fragmentOf(addressed) === fragmentOf(draftIn(fragmentOf(draft)))) return;
  draft = addressed;
  draw();
}

const dark = matchMedia("(prefers-color-scheme: dark)");
const followTheme = (): void => void document.body.classList.toggle("dark", dark.matches);
dark.addEventListener("change", followTheme);
followTheme();

ready.then(
  () => {
    addEventListener("hashchange", followAddress);
    draw();
  },
  (error: unknown) =>
    render(html`<p class="error" role="alert">${messageOf(error)}</p>`, document.body),
);
