import type { ReactiveController, ReactiveElement } from "lit";
import type { Board } from "./board";
import type { Show } from "./show";

/** How long after a pointer lets go its click may still arrive, in milliseconds. */
const CLICK_DELAY = 600;

/** Passes pointers and keys on the posts to the core, which reads the gestures. */
export class Hands implements ReactiveController {
  readonly #board: Board;
  readonly #show: () => Show | undefined;
  /** The pointers that the core has taken. */
  readonly #pressed = new Set<number>();
  #released = Number.NEGATIVE_INFINITY;
  #attached = new AbortController();

  constructor(host: ReactiveElement, board: Board, show: () => Show | undefined) {
    this.#board = board;
    this.#show = show;
    host.addController(this);
  }

  hostConnected(): void {
    this.#attached = new AbortController();
    const { signal } = this.#attached;
    addEventListener("blur", this.#interrupt, { signal });
    // A draggable ancestor would otherwise be dragged instead of the disk.
    addEventListener("dragstart", this.withhold, { signal, capture: true });
    document.addEventListener("visibilitychange", this.#interrupt, { signal });
  }

  hostDisconnected(): void {
    this.#attached.abort();
    this.#interrupt();
  }

  readonly press = (event: PointerEvent): void => {
    const { target, currentTarget, pointerId } = event;
    const show = this.#show();
    if (!show || event.button !== 0 || !(currentTarget instanceof Element)) return;
    const onGrip = target instanceof Element && target.matches(".grip");
    const { x, y } = this.#board.locate(event);
    if (!show.exhibit.press(pointerId, x, y, onGrip || event.pointerType !== "touch")) return;
    this.#pressed.add(pointerId);
    // A script's made-up pointer cannot be captured.
    if (event.isTrusted) currentTarget.setPointerCapture(pointerId);
    show.refresh();
  };

  readonly slide = (event: PointerEvent): void => {
    if (!this.#pressed.has(event.pointerId)) return;
    const { x, y } = this.#board.locate(event);
    if (this.#show()?.exhibit.slide(event.pointerId, x, y)) this.#board.wake();
  };

  readonly release = (event: PointerEvent): void => {
    this.#released = event.timeStamp;
    const show = this.#show();
    if (!this.#pressed.delete(event.pointerId) || !show) return;
    const { x, y } = this.#board.locate(event);
    show.gesture(show.exhibit.release(event.pointerId, x, y));
  };

  readonly cancel = ({ pointerId }: PointerEvent): void => {
    const show = this.#show();
    if (!this.#pressed.delete(pointerId) || !show) return;
    show.exhibit.cancel(pointerId);
    show.refresh();
  };

  /** A pointer that holds a disk is not asking for a menu or anything else. */
  readonly withhold = (event: Event): void => {
    if (this.#pressed.size > 0) event.preventDefault();
  };

  /** Keys and assistive technology only click; a pointer's click has been dealt with already. */
  click(event: MouseEvent, index: number): void {
    if (event.detail === 0 || event.timeStamp - this.#released > CLICK_DELAY) this.#tap(index);
  }

  readonly key = (event: KeyboardEvent): void => {
    const { currentTarget, target, key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || !(currentTarget instanceof Element))
      return;
    const posts = [...currentTarget.querySelectorAll("button")];
    const here = posts.indexOf(target as HTMLButtonElement);
    const step = { ArrowLeft: posts.length - 1, ArrowRight: 1 }[key];
    const named =
      key.length === 1 ? Math.max("12345".indexOf(key), "abcde".indexOf(key.toLowerCase())) : -1;
    const show = this.#show();
    const held = show?.exhibit.view().held;
    if (step) {
      posts[(here + step) % posts.length]?.focus();
    } else if (posts[named] && show?.state.mode === "play") {
      posts[named].focus();
      if (!event.repeat) this.#tap(named);
    } else if (key === "Escape" && held) {
      this.#tap(posts.findIndex((post) => post.value === held));
    } else {
      return;
    }
    // A slide show around the exhibit must not turn its page as well.
    event.preventDefault();
    event.stopPropagation();
  };

  #tap(index: number): void {
    const show = this.#show();
    show?.gesture(show.exhibit.tap(index));
  }

  readonly #interrupt = (): void => {
    if (this.#pressed.size === 0) return;
    this.#pressed.clear();
    this.#show()?.exhibit.letGo();
    this.#show()?.refresh();
  };
}
