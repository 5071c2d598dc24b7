import type { ReactiveController, ReactiveElement } from "lit";
import type { IonahTower } from "../../../api/tower";
import { badOption } from "../../../kit/element/option-values";
import type { Cache } from "./cache";
import { awaitedSubject, type Subject, tiedSubject } from "./subject";

type Tower = IonahTower & ReactiveElement;

function isTower(element: Element | null): element is Tower {
  return element?.localName === "ionah-tower" && "shown" in element;
}

/** Finds the tower that `for` names, and redraws its host whenever that tower changes. */
export class Tie implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #redraw: () => void;
  /** Following its renders also catches what fires no event, such as a new speed or its removal. */
  readonly #follower: ReactiveController;
  #root: Document | ShadowRoot | undefined;
  #tower: Tower | undefined;
  #waiting = false;
  /** Its tower has yet to open, and asking that for its state would finish its search at once. */
  early = false;

  constructor(host: ReactiveElement) {
    this.#host = host;
    this.#redraw = () => host.requestUpdate();
    this.#follower = { hostUpdated: this.#redraw, hostDisconnected: this.#redraw };
    host.addController(this);
  }

  /** Nothing for a blank id. Throws if the id names no working tower. */
  find(id: string, cache: Cache): Subject | undefined {
    const element = this.#root?.getElementById(id) ?? null;
    this.#follow(isTower(element) ? element : undefined);
    this.#waiting = id !== "" && !this.#tower;
    if (this.#waiting) throw badOption("for", id, "use the id of an <ionah-tower> on this page");
    const subject = this.#tower && (this.early ? awaitedSubject : tiedSubject)(cache, this.#tower);
    if (id && !subject) throw badOption("for", id, "correct that tower's options first");
    return subject;
  }

  hostConnected(): void {
    this.#root = this.#host.getRootNode() as Document | ShadowRoot;
    this.#root.addEventListener("ionah-change", this.#anyTowerChanged);
  }

  hostDisconnected(): void {
    this.#root?.removeEventListener("ionah-change", this.#anyTowerChanged);
    this.#follow(undefined);
  }

  /** This is how a tower that joins the page later is found. */
  readonly #anyTowerChanged = (): void => {
    if (this.#waiting) this.#redraw();
  };

  #follow(tower: Tower | undefined): void {
    if (tower === this.#tower) return;
    this.#tower?.removeController(this.#follower);
    this.#tower = tower;
    this.early = tower !== undefined;
    tower?.addController(this.#follower);
    const opened = (): void => {
      if (tower !== this.#tower) return;
      this.early = false;
      this.#redraw();
    };
    tower?.ready.then(opened, opened);
  }
}
