// One pupil's step in full: the whole answer, or every attempt with a replay.

import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { ref } from "lit/directives/ref.js";
import type { Mark, Played } from "../../../core/extras";
import { recipeLines } from "../../../coursework/describe";
import { factsOf } from "../../../coursework/facts";
import type { Step } from "../../../coursework/format/assignment";
import { STEP_NAMES } from "../../../coursework/words";
import { sign } from "../../../kit/controls/signs";
import type { Opened } from "../desk";
import { doubts, helpText } from "../remarks";
import type { TeacherSpeaker } from "../words";
import type { Context } from "./context";

/** It is not in the page yet when Lit hands it over. */
const show = (dialog: Element | undefined): void =>
  queueMicrotask(() => (dialog as HTMLDialogElement | undefined)?.showModal());

export function detail(context: Context): unknown {
  const { desk, speaker } = context;
  const { opened } = desk;
  const step = opened?.paper.handIn.assignment.steps[opened.step];
  const mark = opened?.paper.marks[opened.step];
  if (!opened || !step || !mark) return nothing;
  const { handIn, source } = opened.paper;
  const entry = handIn.steps[opened.step] ?? {};
  const answer = step.type === "recipe" ? recipeLines(entry.answer ?? "").join("\n") : entry.answer;
  const close = (): void => document.querySelector("dialog")?.close();
  const outside = ({ target, currentTarget, detail }: MouseEvent): unknown =>
    target === currentTarget && detail < 2 && close();
  return html`<dialog ${ref(show)} aria-labelledby="opened" @close=${() => desk.change({ opened: undefined })} @click=${outside}><div class="stack">
    <div class="title spread">
      <div>
        <h2 id="opened" dir="auto">${handIn.pupil}</h2>
        <p class="note">${speaker.say("step", { number: opened.step + 1 })} · ${speaker.say(STEP_NAMES[step.type])} · <bdi>${source}</bdi></p>
      </div>
      <button class="button" aria-label=${speaker.say("close")} @click=${close}>${sign("cross")}</button>
    </div>
    ${step.task ? html`<p class="task" dir="auto">${step.task}</p>` : nothing}
    ${doubts(entry, mark, speaker).map((doubt) => html`<p class="note warning">${doubt}</p>`)}
    ${step.type === "puzzle" ? attempts(context, opened, step, mark) : html`<blockquote dir="auto">${answer}</blockquote>`}
  </div></dialog>`;
}

function attempts(
  context: Context,
  opened: Opened,
  step: Step,
  { games, bestGame }: Mark,
): TemplateResult {
  const { desk, speaker } = context;
  const { pupil, steps } = opened.paper.handIn;
  const folded = steps[opened.step]?.earlier?.attempts;
  const plays = ({ attempt, sound }: Played): boolean => sound && attempt.moves !== "";
  const chosen = opened.game ?? games[bestGame ?? games.findLastIndex(plays)];
  const item = (game: Played): TemplateResult => {
    const { number, attempt, sound } = game;
    const name = number ? speaker.say("attempt", { number }) : speaker.say("bestGame");
    const count = speaker.say("moves", { count: attempt.moves.split(" ").filter(Boolean).length });
    const end = speaker.say(!sound ? "unsound" : attempt.solved ? "reachedGoal" : "unsolved");
    return html`<li><button class="button" aria-pressed=${game === chosen} aria-disabled=${plays(game) ? nothing : "true"} @click=${() => plays(game) && desk.change({ opened: { ...opened, game } })}>
      <b>${name}</b><span>${count}, ${end}</span><small>${number && effortText(game, speaker)}</small>
    </button></li>`;
  };
  return html`${chosen ? keyed(chosen, replay(context, step, pupil, chosen)) : nothing}
    <ul class="attempts cluster">${games.map(item)}</ul>
    ${folded ? html`<p class="note">${speaker.say("folded", { count: folded })}</p>` : nothing}`;
}

function effortText({ attempt, helped }: Played, speaker: TeacherSpeaker): string {
  const { seconds, undone, refused } = attempt;
  const clock = `${Math.floor(Math.round(seconds) / 60)}:${String(Math.round(seconds) % 60).padStart(2, "0")}`;
  return [
    speaker.say("minutes", { time: clock }),
    helped && helpText(attempt, speaker),
    undone > 0 && speaker.say("movesUndone", { count: undone }),
    refused > 0 && speaker.say("refused", { count: refused }),
  ]
    .filter(Boolean)
    .join(" · ");
}

function replay(
  { speaker, dark }: Context,
  step: Step,
  pupil: string,
  { attempt: { start, moves } }: Played,
): Element {
  const { puzzle } = factsOf(step, pupil);
  const tower = document.createElement("ionah-tower");
  const look = { lang: speaker.lang, theme: dark ? "dark" : "light", speed: "2", autoplay: "" };
  const options = { ...puzzle, start: start || puzzle.start, moves, mode: "watch", ...look };
  for (const [name, value = ""] of Object.entries(options)) tower.setAttribute(name, value);
  return tower;
}
