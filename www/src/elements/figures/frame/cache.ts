interface Freeable {
  free(): void;
}

/** Keeps what a drawing worked out for as long as each next drawing asks for it, then frees it. */
export class Cache {
  #used = new Map<unknown, unknown>();
  #unused = new Map<unknown, unknown>();

  /** `key` has to tell apart everything that `make` depends on. */
  keep<Thing>(key: readonly unknown[], make: () => Thing): Thing {
    const name = JSON.stringify(key);
    if (!this.#used.has(name)) {
      this.#used.set(name, this.#unused.has(name) ? this.#unused.get(name) : make());
      this.#unused.delete(name);
    }
    return this.#used.get(name) as Thing;
  }

  /** Keeps a wasm object until the next drawing. */
  hold<Thing extends Freeable | undefined>(thing: Thing): Thing {
    this.#used.set(thing, thing);
    return thing;
  }

  /** Ends a drawing. */
  sweep(): void {
    for (const thing of this.#unused.values()) (thing as Partial<Freeable>)?.free?.();
    [this.#unused, this.#used] = [this.#used, new Map()];
  }
}
