import type { Context } from "./context";

export function atMost(count: bigint, most: bigint): bigint {
  return count > most ? most : count;
}

/** A move number for solutions that lie side by side: the tied tower's, else the figure's own. */
export class Cursor {
  own = 0n;

  at({ tower }: Context, longest: bigint): bigint {
    return atMost(tower ? tower.made : this.own, longest);
  }

  /** Undefined while the tied tower is being played: a game cannot be made to jump. */
  seeker(context: Context): ((at: bigint) => void) | undefined {
    if (!context.tower) return (at) => context.redraw(() => (this.own = at));
    const { seek, shown } = context.tower;
    const length = shown.length();
    return seek && ((at) => seek(atMost(at, length)));
  }
}
