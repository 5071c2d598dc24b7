// One pupil's step in full: the whole answer, or every attempt with a replay.

import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { ref } from "lit/directives/ref.js";
import { recipeLines } from "../../../coursework/describe";
import { hadHelp, wasBegun } from "../../../coursework/effort";
import { factsOf, optionsFor } from "../../../coursework/facts";
import type { Step } from "../../../coursework/format/assignment";
import type { Attempt } from "../../../coursework/format/work";
import type { Game, Mark } from "../../../coursework/marks";
import { STEP_NAMES } from "../../../coursework/words";
import { sign } from "../../../kit/controls/signs";
import type { Opened } from "../desk";
import { doubts, helpText } from "../remarks";
import type { TeacherSpeaker } from "../words";
import type { Context } from "./page";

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
    ${mark.puzzle ? games(context, opened, step, mark.puzzle) : html`<blockquote dir="auto">${answer}</blockquote>`}
  </div></dialog>`;
}

function games(
  context: Context,
  opened: Opened,
  step: Step,
  puzzle: NonNullable<Mark["puzzle"]>,
): TemplateResult {
  const { desk, speaker } = context;
  const { attempts = [], earlier, kept } = opened.paper.handIn.steps[opened.step] ?? {};
  const unlisted = puzzle.games.length - attempts.length;
  const plays = (index: number): boolean =>
    !!puzzle.games[index]?.moves && !puzzle.unsound.includes(index);
  const chosen = opened.game ?? puzzle.best?.attempt ?? [...puzzle.games.keys()].findLast(plays);
  const game = chosen === undefined ? undefined : puzzle.games[chosen];
  const item = (index: number, name: string, more: string): TemplateResult => {
    const { moves = "", solved } = puzzle.games[index] ?? {};
    const count = speaker.say("moves", { count: moves.split(" ").filter(Boolean).length });
    const end = speaker.say(
      puzzle.unsound.includes(index) ? "unsound" : solved ? "reachedGoal" : "unsolved",
    );
    return html`<li><button class="button" aria-pressed=${index === chosen} aria-disabled=${plays(index) ? nothing : "true"} @click=${() => plays(index) && desk.change({ opened: { ...opened, game: index } })}>
      <b>${name}</b><span>${count}, ${end}</span><small>${more}</small>
    </button></li>`;
  };
  const listed = (attempt: Attempt, index: number): unknown =>
    wasBegun(attempt) || puzzle.unsound.includes(unlisted + index)
      ? item(
          unlisted + index,
          speaker.say("attempt", { number: (earlier?.attempts ?? 0) + index + 1 }),
          effortText(attempt, speaker),
        )
      : nothing;
  return html`${game ? keyed(game, replay(context, step, opened.paper.handIn.pupil, game)) : nothing}
    <ul class="attempts cluster">${kept ? item(0, speaker.say("bestGame"), "") : nothing}${attempts.map(listed)}</ul>
    ${earlier?.attempts ? html`<p class="note">${speaker.say("folded", { count: earlier.attempts })}</p>` : nothing}`;
}

function effortText(attempt: Attempt, speaker: TeacherSpeaker): string {
  const { seconds, undone, refused } = attempt;
  const clock = `${Math.floor(Math.round(seconds) / 60)}:${String(Math.round(seconds) % 60).padStart(2, "0")}`;
  return [
    speaker.say("minutes", { time: clock }),
    hadHelp(attempt) && helpText(attempt, speaker),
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
  { start, moves }: Game,
): Element {
  const { puzzle } = factsOf({ ...step, options: optionsFor(step, pupil) });
  const tower = document.createElement("ionah-tower");
  const look = { lang: speaker.lang, theme: dark ? "dark" : "light", speed: "2", autoplay: "" };
  const options = { ...puzzle, start: start || puzzle.start, moves, mode: "watch", ...look };
  for (const [name, value = ""] of Object.entries(options)) tower.setAttribute(name, value);
  return tower;
}
