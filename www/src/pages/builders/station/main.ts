// dist/station-builder.html. Each change goes: draft → preview → page.

import { keepInTab, keptInTab } from "../../../kit/tab-storage";
import { catalogues as towerCatalogues } from "../../../kit/words";
import { Speaker } from "../../../kit/words/speaker";
import { pageLanguage, wantedLanguage } from "../../shell/languages";
import { showPage, startPage } from "../../shell/page";
import type { Remark, Viewpoint } from "./desk";
import { type Draft, newDraft } from "./draft";
import { page } from "./page";
import { Preview } from "./preview";
import { catalogues } from "./words";

/** A logo is too large for the address, so the tab keeps the draft through a reload. */
const KEPT = "ionah-station-draft";

const preview = new Preview();
let draft = keptInTab<Draft>(KEPT) ?? newDraft(new Speaker(wantedLanguage(), towerCatalogues).lang);
let viewpoint: Viewpoint = { page: pageLanguage(), upright: false, writing: "" };

function draw(remark?: Remark): void {
  const speaker = new Speaker(viewpoint.page, catalogues);
  const fault = preview.show(draft);
  showPage(
    {
      tab: "tabStation",
      speaker,
      heading: speaker.say("pageTitle"),
      lead: speaker.say("lead"),
      subject: draft.name,
      changeLanguage(tag) {
        location.replace(`#page=${tag}`);
        look({ page: tag });
      },
    },
    page({ draft, viewpoint, speaker, preview, fault, remark, choose, look }),
  );
}

function choose(choices: Partial<Draft>, remark?: Remark): void {
  draft = { ...draft, ...choices };
  keepInTab(KEPT, draft);
  draw(remark);
}

function look(change: Partial<Viewpoint>): void {
  viewpoint = { ...viewpoint, ...change };
  draw();
}

startPage(preview.station.ready, draw);
