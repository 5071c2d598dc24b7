import type { Move, MoveResult, PuzzleOptions, Solution } from "../api/tower";
import { exactIndex, hintIn, moveResult, moveText } from "./calls";
import { PUZZLE_OPTIONS } from "./options";
import { type Command, Exhibit, type Happening, isRunning, type Walk } from "./tower";

export class Puzzle {
  readonly #exhibit: Exhibit;

  constructor(options: PuzzleOptions = {}) {
    if (!isRunning()) throw new Error("Await `ready` before making a Puzzle.");
    const texts: Record<string, string> = {};
    for (const [name, value] of Object.entries(options)) {
      if (!PUZZLE_OPTIONS.some((known) => known === name)) {
        throw new Error(`There is no option "${name}": use ${PUZZLE_OPTIONS.join(", ")}.`);
      }
      texts[name] = String(value ?? "");
    }
    this.#exhibit = new Exhibit(texts);
  }

  get position(): string {
    return this.#exhibit.state().position;
  }

  get moveCount(): number {
    return this.#exhibit.state().moveCount;
  }

  get solved(): boolean {
    return this.#exhibit.state().solved;
  }

  legalMoves(): Move[] {
    return this.#exhibit.legalMoves();
  }

  move(move: string | Pick<Move, "from" | "to">): MoveResult {
    return moveResult(this.#apply({ type: "move", text: moveText(move) }));
  }

  undo(): boolean {
    return this.#apply({ type: "undo" }).length > 0;
  }

  redo(): boolean {
    return this.#apply({ type: "redo" }).length > 0;
  }

  reset(): void {
    this.#apply({ type: "restart" });
  }

  distance(): bigint | null {
    return this.#exhibit.distance() ?? null;
  }

  hint(): Move | null {
    return hintIn(this.#apply({ type: "hint" }));
  }

  solve(algorithm: "classic" | "100" | "semi-free" | "67" | "62" | "frame-stewart"): Solution;
  solve(algorithm?: string): Solution | null;
  solve(algorithm = ""): Solution | null {
    const plan = this.#exhibit.solve(String(algorithm));
    return plan ? solutionOf(plan) : null;
  }

  /** Nobody reads a `Puzzle`'s record, so it needs no clock. */
  #apply(command: Command): Happening[] {
    return this.#exhibit.apply(command, 0);
  }
}

function solutionOf(plan: Walk): Solution {
  const length = plan.length();
  return {
    length,
    positionAt: (index) => plan.positionAt(exactIndex(index)),
    moveAt: (index) => plan.moveAt(exactIndex(index)),
    movesPerDisk: () => plan.movesPerDisk(),
    *[Symbol.iterator]() {
      for (let index = 0n; index < length; index++) yield plan.moveAt(index);
    },
  };
}
