// From what the teacher has asked for to options that fit each other.

import { readFlag } from "../common/option-values";
import { type Appraisal, appraise, appraiseScramble } from "./appraisal";
import { arrangementOf, type Board, POST_LETTERS, positionOf } from "./arrangement";
import type { Draft } from "./draft";

export const MAX_DISKS = 64;
export const DEFAULT_DISKS = "5";
export const DEFAULT_POSTS = "3";

export interface Design {
  board: Board;
  /** The exhibit's options: the same in the preview, the file, the link and the snippets. */
  options: Draft;
  appraisal: Appraisal | undefined;
}

/** A value that no control offers, typed into the address, goes on to the preview's own error. */
export function designOf(draft: Draft, lang: string): Design {
  const board = boardOf(draft);
  const scramble = draft.scramble?.trim();
  const scrambled = scramble !== undefined;
  const puzzle = {
    kind: draft.kind,
    disks: draft.disks ?? DEFAULT_DISKS,
    posts: draft.posts,
    bases: board.bases.some((base) => base !== "N") ? board.bases.join("") : undefined,
    routes: draft.routes,
    start: scrambled ? undefined : fitPosition(draft.start, board),
    goal: fitGoal(draft.goal, board),
  };
  const appraisal = scramble ? appraiseScramble(scramble) : appraise(puzzle);
  const watch = draft.mode === "watch";
  const options: Draft = {
    ...puzzle,
    scramble: scramble || undefined,
    seed: (scramble && draft.seed?.trim()) || undefined,
    mode: draft.mode,
    algorithm: watch && appraisal?.movies.has(draft.algorithm ?? "") ? draft.algorithm : undefined,
    autoplay: flag(watch ? draft.autoplay : undefined),
    loop: flag(watch ? draft.loop : undefined),
    help: draft.help,
    controls: draft.controls,
    theme: draft.theme,
    sound: flag(draft.sound),
    kiosk: flag(draft.kiosk),
    heading: oneLine(draft.heading),
    task: oneLine(draft.task),
    // Last, because mail and chat programs cut a closing full stop off a link.
    lang,
  };
  return { board, options, appraisal };
}

export function boardOf({
  kind = "",
  disks = DEFAULT_DISKS,
  posts = DEFAULT_POSTS,
  bases,
}: Draft): Board {
  const wished = (kind === "magnetic" && bases?.match(/^[RBN]+$/)?.[0]) || "";
  const letters = [...POST_LETTERS].slice(0, Number(posts) || Number(DEFAULT_POSTS));
  return {
    kind,
    disks: Math.min(Number(disks) || Number(DEFAULT_DISKS), MAX_DISKS),
    bases: letters.map((_, post) => wished[post] ?? "N"),
  };
}

function fitPosition(text: string | undefined, board: Board): string | undefined {
  const arrangement = arrangementOf(text, board);
  return arrangement ? positionOf(arrangement, board) : text;
}

function fitGoal(text: string | undefined, board: Board): string | undefined {
  const postIsGone = POST_LETTERS.slice(board.bases.length).includes(text ?? "");
  return postIsGone ? undefined : fitPosition(text, board);
}

function flag(value: string | undefined): string | undefined {
  return readFlag(value) ? "" : undefined;
}

/** Only ASCII white space: French and Czech need their no-break spaces. */
function oneLine(text = ""): string | undefined {
  return text.replace(/[ \t\r\n]+/g, " ").trim() || undefined;
}
