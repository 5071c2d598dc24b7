import type { TowerState } from "../../api/tower";
import type { Happening } from "../../core/tower";
import type { Notification } from "../../kit/element/base";
import { among } from "./session";

function notificationsOf(happening: Happening): Notification[] {
  const { type } = happening;
  if (type === "moved" || type === "showed") return [["ionah-move", { move: happening.detail }]];
  if (type === "refused") return [["ionah-refuse", { reason: happening.detail[1] }]];
  if (type === "solved") return [["ionah-solve", {}]];
  return type === "ended" ? [["ionah-end", {}]] : [];
}

/** What the page is told of what has happened. */
export function eventsFor(happenings: readonly Happening[], state: TowerState): Notification[] {
  const events = happenings.flatMap(notificationsOf);
  if (among(happenings, "changed")) events.push(["ionah-change", {}]);
  return events.map(([type, detail]) => [type, { ...detail, state: { ...state } }]);
}
