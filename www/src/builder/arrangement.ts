// A position as the builder edits it: any disk may go to any post, and the stacks sort themselves.

import { Puzzle } from "./library";

export const POST_LETTERS = "ABCDE";

export type Colour = "R" | "B";

/** What an arrangement has to fit. */
export interface Board {
  kind: string;
  disks: number;
  /** A letter R, B or N a post. */
  bases: string[];
}

export interface Arrangement {
  /** The post of each disk, disk 1 first. */
  posts: readonly number[];
  /** The upward colour on each post. */
  colours: readonly Colour[];
}

/** Fills the gaps: new disks go under the lowest one, and those of a lost post to the last post. */
function fitted(board: Board, posts: readonly number[], colours: readonly string[]): Arrangement {
  const postOf = (index: number): number => posts[index] ?? posts.at(-1) ?? 0;
  return {
    posts: Array.from({ length: board.disks }, (_, index) =>
      Math.min(postOf(index), board.bases.length - 1),
    ),
    colours: board.bases.map((base, post) =>
      (base === "N" ? colours[post] : base) === "B" ? "B" : "R",
    ),
  };
}

export function towerOn(post: number, board: Board): Arrangement {
  return fitted(board, [post], []);
}

/** Fits a position of any tower to this board. Nothing if the text is no position. */
export function arrangementOf(text: string | undefined, board: Board): Arrangement | undefined {
  const stacks = text?.includes("/") ? tidied(text)?.split("/") : undefined;
  if (!stacks) return undefined;
  const posts: number[] = [];
  for (const [post, stack] of stacks.entries()) {
    for (const disk of stack.match(/\d+/g) ?? []) posts[Number(disk) - 1] = post;
  }
  const colours = stacks.map((stack) => stack.charAt(0));
  return fitted(board, posts, colours);
}

/** The position as the core writes it. What the core refuses is left for the preview to explain. */
function tidied(start: string): string | undefined {
  try {
    return new Puzzle({ kind: /[RB]/i.test(start) ? "magnetic" : "hanoi", start }).position;
  } catch {
    return undefined;
  }
}

/** The disks on a post, bottom to top. */
export function stackOn(post: number, { posts }: Arrangement): number[] {
  return posts.flatMap((on, index) => (on === post ? [index + 1] : [])).reverse();
}

export function positionOf(arrangement: Arrangement, { kind }: Board): string {
  const stacks = arrangement.colours.map((colour, post) => {
    const disks = stackOn(post, arrangement).join(",");
    return disks && kind === "magnetic" ? `${colour}:${disks}` : disks;
  });
  return stacks.join("/");
}
