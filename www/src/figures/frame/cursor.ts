import type { Scene } from "./scene";
import { movesMade } from "./subject";

export function atMost(count: bigint, most: bigint): bigint {
  return count > most ? most : count;
}

/** A move number for solutions that lie side by side: the tied tower's, else the figure's own. */
export class Cursor {
  own = 0n;

  at({ tower }: Scene, longest: bigint): bigint {
    return atMost(tower ? movesMade(tower.state) : this.own, longest);
  }

  /** Undefined while the tied tower is being played: a game cannot be made to jump. */
  seeker(scene: Scene): ((at: bigint) => void) | undefined {
    const { tower } = scene;
    if (!tower) return (at) => scene.redraw(() => (this.own = at));
    const { length } = tower.state;
    return length === null ? undefined : (at) => tower.scrub(atMost(at, BigInt(length)));
  }
}
