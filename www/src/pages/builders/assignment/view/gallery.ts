// Where to start: a ready-made assignment, an empty one, or a file that was made here before.

import { html, nothing, type TemplateResult } from "lit";
import { type Assignment, identityOf } from "../../../../coursework/format/assignment";
import { sign } from "../../../../kit/controls/signs";
import { stillPicture } from "../../../../widgets/picture";
import { stepAfter } from "../draft";
import { AGES, nameIn, readyMade } from "../starting-points";
import { type Desk, remarkBeside } from "./desk";

export function gallery(desk: Desk): TemplateResult {
  const { speaker, choose } = desk;
  const start = (assignment: Assignment, name: string): void =>
    choose({ assignment, step: 0 }, { beside: "start", text: speaker.say("opened", { name }) });
  const points = Object.entries(AGES).map(([own, age]) => {
    const name = nameIn(speaker.lang, own);
    const assignment = readyMade(name);
    return {
      name,
      age,
      assignment,
      chosen: identityOf(assignment) === identityOf(desk.assignment),
    };
  });
  const card = ({ age, assignment, chosen }: (typeof points)[number]): TemplateResult =>
    html`<button class="button point" aria-pressed=${chosen} @click=${() => start(assignment, assignment.heading)}>
      ${stillPicture({ puzzle: { kind: assignment.steps[0]?.options.kind, disks: 4 }, width: 200, height: 100, labels: false })}
      <span><b>${assignment.heading}</b> <small>${speaker.say("age", { age })}</small></span>
    </button>`;
  const empty = { heading: "", lang: speaker.lang, steps: [stepAfter([], "puzzle")] };
  const picked = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    if (input.files?.[0]) desk.open(input.files[0]);
    input.value = "";
  };
  const plan = points.find(({ chosen }) => chosen)?.name;
  return html`<section class="starts" aria-label=${speaker.say("startingPoints")}>
    ${points.map(card)}
    <div class="own cluster">
      <button class="button" @click=${() => start(empty, speaker.say("blank"))}>${sign("plus")}${speaker.say("blank")}</button>
      <label class="button">${sign("send")}${speaker.say("openFile")}<input class="unseen" type="file" @change=${picked}></label>
    </div>
    <div class="after cluster">
      ${remarkBeside("start", desk)}
      ${plan ? html`<a class="note" href="lesson-plans/${plan}.html" target="_blank">${speaker.say("lessonPlan")}</a>` : nothing}
      <button class="button primary" @click=${() => document.querySelector<HTMLElement>("#handover")?.focus()}>${speaker.say("handOut")}${sign("down")}</button>
    </div>
  </section>`;
}
