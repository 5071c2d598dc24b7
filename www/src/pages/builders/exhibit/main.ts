// dist/builder.html. Each change goes: draft → design → preview → page.

import { catalogues as towerCatalogues } from "../../../kit/words";
import { Speaker } from "../../../kit/words/speaker";
import { folderFor } from "../../shell/folder";
import { pageLanguage } from "../../shell/languages";
import { showPage, startPage } from "../../shell/page";
import { Appraisals } from "./appraisal";
import { designOf } from "./design";
import { type Draft, settingAside } from "./draft";
import { DraftHistory } from "./draft-history";
import { ready } from "./library";
import { exhibitPageIn } from "./markup";
import { Preview } from "./preview";
import { type Desk, type Remark, titleOf } from "./view/desk";
import { page } from "./view/page";
import { catalogues } from "./words";

function start(): void {
  const redraw = (): void => draw();
  const drafts = new DraftHistory(redraw);
  const appraisals = new Appraisals(redraw);
  const preview = new Preview({ settled: redraw, chose: choose });
  let pasted = "";

  function choose(choices: Draft): void {
    drafts.edit(choices);
    draw();
  }

  function step(choices: Draft): void {
    drafts.step(settingAside(drafts.draft, choices));
    draw();
  }

  function paste(text: string): void {
    pasted = text;
    draw();
  }

  function draw(remark?: Remark): void {
    const { draft, opened } = drafts;
    const wanted = draft.page || navigator.language;
    const speaker = new Speaker(pageLanguage(wanted), catalogues);
    const design = designOf(
      draft,
      draft.lang || new Speaker(wanted, towerCatalogues).lang,
      appraisals,
    );
    const folder = folderFor(draft.address);
    const link = exhibitPageIn(folder instanceof URL ? folder : new URL(location.href));
    preview.show(design.options, link);
    const desk: Desk = {
      ...design,
      ...{ draft, opened, speaker, folder, remark, pasted },
      ...{ error: preview.fault, start: preview.start, choose, step, paste, tell: draw },
    };
    showPage(
      {
        tab: "tabExhibit",
        speaker,
        heading: speaker.say("pageTitle"),
        lead: speaker.say("lead"),
        subject: titleOf(desk),
        changeLanguage: (tag) => choose({ page: tag }),
      },
      page(desk, preview.tower),
    );
  }

  draw();
}

startPage(ready, start);
