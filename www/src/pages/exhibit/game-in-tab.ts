// A game outlives a reload, Back and a pasted code, but not its tab: the next pupil starts afresh.

import type { IonahTower } from "../../api/tower";
import { fragmentOf, type Values } from "../../kit/address/write";
import { Store } from "../../kit/store";

const storeAt = (key: string): Store<object> =>
  new Store({ key, lifetime: "tab", version: 2, read: Object });

export class GameInTab {
  readonly #tower: IonahTower;
  #key: string | undefined;

  constructor(tower: IonahTower) {
    this.#tower = tower;
    addEventListener("pagehide", () => this.#keep());
    // A phone may discard a tab in the background without a word.
    document.addEventListener("visibilitychange", () => this.#keep());
  }

  /** Call it just before the exhibit gets these options. Says whether a game will be resumed. */
  changeTo(options: Values): boolean {
    const key = `ionah-game:${location.pathname}${fragmentOf(options)}`;
    const arriving = this.#key === undefined;
    if (key === this.#key) return false;
    this.#keep();
    this.#key = key;
    const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    const game = arriving && visit?.type === "navigate" ? undefined : storeAt(key).load();
    if (!game) return false;
    // It throws only if another version of this file kept the game, and the puzzle then starts afresh.
    this.#resume(key, JSON.stringify(game)).catch(console.warn);
    return true;
  }

  async #resume(key: string, game: string): Promise<void> {
    await customElements.whenDefined("ionah-tower");
    await this.#tower.ready;
    if (key === this.#key) this.#tower.restore(game);
  }

  #keep(): void {
    const tower = this.#tower;
    if (!this.#key || !tower.state || tower.kiosk) return;
    const begun = tower.record?.attempts.some(
      ({ moves, hints, sawSolution }) => moves || hints || sawSolution,
    );
    if (begun) storeAt(this.#key).save(JSON.parse(tower.snapshot()));
    else storeAt(this.#key).remove();
  }
}
