import type { ReactiveController, ReactiveElement } from "lit";

/** Whether an element is on the screen, about to be, or being printed. */
export class Nearness implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #printNow: () => void;
  #observer: IntersectionObserver | undefined;
  near = false;

  /** Printing waits for no promise, so `drawNow` has to be done when it returns. */
  constructor(host: ReactiveElement, drawNow: () => void) {
    this.#host = host;
    this.#printNow = () => {
      const { near } = this;
      this.near = true;
      drawNow();
      this.near = near;
      host.requestUpdate();
    };
    host.addController(this);
  }

  hostConnected(): void {
    const seen = (entries: IntersectionObserverEntry[]): void => {
      this.near = entries.at(-1)?.isIntersecting ?? false;
      this.#host.requestUpdate();
    };
    this.#observer = new IntersectionObserver(seen, { rootMargin: "50%" });
    this.#observer.observe(this.#host);
    addEventListener("beforeprint", this.#printNow);
  }

  hostDisconnected(): void {
    this.near = false;
    this.#observer?.disconnect();
    removeEventListener("beforeprint", this.#printNow);
  }
}
