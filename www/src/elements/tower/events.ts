import type { TowerEventMap, TowerState } from "../../api/tower";
import type { Happening } from "../../core/tower";
import { fire } from "../../kit/element/report";
import { among } from "./session";

type Notification = [type: keyof TowerEventMap, detail: object];

function notificationsOf({ type, move, reason }: Happening): Notification[] {
  if (type === "moved" || type === "showed") return [["ionah-move", { move }]];
  if (type === "refused") return [["ionah-refuse", { reason }]];
  if (type === "solved") return [["ionah-solve", {}]];
  return type === "ended" ? [["ionah-end", {}]] : [];
}

/** Tells the page what has happened. */
export class Events {
  readonly #host: Element;
  /** The events of the round that is being fired. */
  readonly #queue: Notification[] = [];

  constructor(host: Element) {
    this.#host = host;
  }

  hear(happenings: readonly Happening[], state: TowerState): void {
    const events = happenings.flatMap(notificationsOf);
    if (among(happenings, "changed")) events.push(["ionah-change", {}]);
    this.fire(
      ...events.map(([type, detail]): Notification => [type, { ...detail, state: { ...state } }]),
    );
  }

  /** What a listener causes waits its turn, so the last event always carries the present state. */
  fire(...events: Notification[]): void {
    const firing = this.#queue.length > 0;
    this.#queue.push(...events);
    if (firing) return;
    for (const event of this.#queue) fire(this.#host, ...event);
    this.#queue.length = 0;
  }
}
