import type { Move, MoveResult, PuzzleOptions, Solution } from "./api";
import { exactIndex, moveResult, moveText, PUZZLE_OPTIONS } from "./calls";
import { Exhibit, isRunning, type Solution as Plan } from "./core";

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
    return moveResult(this.#exhibit.make(moveText(move)));
  }

  undo(): boolean {
    return this.#exhibit.undo();
  }

  redo(): boolean {
    return this.#exhibit.redo();
  }

  reset(): void {
    this.#exhibit.restart();
  }

  distance(): bigint | null {
    return this.#exhibit.distance() ?? null;
  }

  hint(): Move | null {
    return this.#exhibit.hint() ?? null;
  }

  solve(algorithm: "classic" | "100" | "semi-free" | "67" | "62" | "frame-stewart"): Solution;
  solve(algorithm?: string): Solution | null;
  solve(algorithm = ""): Solution | null {
    const plan = this.#exhibit.solve(String(algorithm));
    return plan ? solutionOf(plan) : null;
  }
}

function solutionOf(plan: Plan): Solution {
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
