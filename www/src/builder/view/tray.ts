// A wooden tray in which each disk has a row of its own, so no arrangement is out of order.
// To the keyboard and to a screen reader, a disk is a slider over the posts.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { onValue } from "../../common/fields";
import { icon } from "../../common/icons";
import { type Arrangement, type Colour, POST_LETTERS, positionOf } from "../arrangement";
import type { Desk } from "./desk";
import { diskClass, diskStyle } from "./disk";
import { columnMeant, grab } from "./sliding";

type Rearrange = (change: Partial<Arrangement>) => void;

export function tray(desk: Desk, name: "start" | "goal", arrangement: Arrangement): TemplateResult {
  const { board, speaker, choose } = desk;
  const rearrange: Rearrange = (change) =>
    choose({ [name]: positionOf({ ...arrangement, ...change }, board) });
  const rows = arrangement.posts.map((_, index) => row(desk, arrangement, index, rearrange));
  const feet = arrangement.colours.map((up, post) => foot(desk, arrangement, post, up, rearrange));
  return html`<div role="group" aria-label="${speaker.say(name)}: ${speaker.say("arranged")}">
    <div class="tray" style="--posts:${board.bases.length}">
      <div class="rows">${rows}</div>
      <div class="feet">${feet}</div>
    </div>
    <p class="note">${speaker.say("arrangeNote")}</p>
  </div>`;
}

function row(
  { board, speaker }: Desk,
  { posts, colours }: Arrangement,
  index: number,
  rearrange: Rearrange,
): TemplateResult {
  const post = posts[index] ?? 0;
  const moveTo = (to: number): void => {
    if (to !== post) rearrange({ posts: posts.with(index, to) });
  };
  const follow = (event: PointerEvent): void => {
    const under = columnMeant(event, colours.length);
    if (under !== undefined) moveTo(under);
  };
  return html`<div class="lane" style="${diskStyle(index + 1, board)}--post:${post}"
    @pointerdown=${grab} @pointermove=${follow} @pointerup=${follow}>
    ${colours.map(() => html`<i class="hollow"></i>`)}
    <input class="unseen" type="range" min="0" max=${colours.length - 1}
      aria-label=${speaker.say("diskNumber", { disk: index + 1 })}
      aria-valuetext=${speaker.say("post", { post: POST_LETTERS.charAt(post) })}
      .value=${live(String(post))} @input=${onValue((to) => moveTo(Number(to)))}>
    <div class="sledge" aria-hidden="true"><span class=${diskClass(colours[post], board)}><b>${index + 1}</b></span></div>
  </div>`;
}

function foot(
  { board, speaker }: Desk,
  { posts, colours }: Arrangement,
  post: number,
  up: Colour,
  rearrange: Rearrange,
): TemplateResult {
  const letter = POST_LETTERS.charAt(post);
  const gather = (): void => rearrange({ posts: posts.map(() => post) });
  const turnable = board.bases[post] === "N" && posts.includes(post);
  const turn = (): void => {
    if (turnable) rearrange({ colours: colours.with(post, up === "R" ? "B" : "R") });
  };
  const turning = speaker.say("turn", {
    post: letter,
    up: speaker.say(up === "R" ? "redUp" : "blueUp"),
  });
  const gathering = speaker.say("gather", { post: letter });
  return html`<div>
    <button class="button" title=${gathering} aria-label=${gathering} @click=${gather}>${letter}</button>
    ${
      board.kind === "magnetic"
        ? html`<button class="button" title=${turning} aria-label=${turning} aria-disabled=${turnable ? nothing : "true"} @click=${turn}>${icon("loop")}</button>`
        : nothing
    }
  </div>`;
}
