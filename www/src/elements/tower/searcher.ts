import type { Search } from "../../core/tower";
import { inSlices, soon } from "../../kit/slices";

/** Runs one search at a time, in slices, so that the page never waits for it. */
export class Searcher {
  /** From 0 to 1, while a search runs. */
  progress: number | undefined;
  #stop: (() => void) | undefined;
  readonly #changed: () => void;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** With no search to run, `then` comes at once. It never comes after `cancel` or the next `run`. */
  run(search: Search | undefined, then: () => void): void {
    this.cancel();
    if (!search) {
      then();
      return;
    }
    const step = (): boolean => {
      const progress = search.step();
      this.progress = progress ?? 1;
      return progress === undefined;
    };
    const finish = (): void => {
      this.#stop = this.progress = undefined;
      this.#changed();
      // What it found lasts only while something holds it.
      then();
      search.free();
    };
    let callOff = inSlices(step, (done) => {
      // Drawing the answer is work enough for a task of its own.
      if (done) callOff = soon(finish);
      this.#changed();
    });
    this.progress = 0;
    this.#stop = () => {
      callOff();
      // Not yet, so that a call that finishes the search at once goes on from here.
      setTimeout(() => search.free());
    };
    this.#changed();
  }

  cancel(): void {
    if (!this.#stop) return;
    this.#stop();
    this.#stop = this.progress = undefined;
    this.#changed();
  }
}
