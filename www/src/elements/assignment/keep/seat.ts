// Whose turn it is outlasts a reload and nothing else: any other arrival may be the next pupil's.

import { type Assignment, idOf } from "../../../coursework/format/assignment";
import { Store } from "../../../kit/store";
import type { Workbook } from "../workbook";

const ARRIVED_AT = globalThis.location?.href;

interface Seat {
  /** The open work's id. */
  work: string;
  address: string;
}

/** The same assignment may stand twice in a page, or in two of its frames. */
function seatOf(element: Element, assignment: Assignment): Store<Seat> {
  const root = element.getRootNode() as ParentNode;
  const place = [...root.querySelectorAll(element.localName)].indexOf(element);
  const frame = Array.from({ length: parent.length }, (_, at) => parent[at]).indexOf(window);
  const key = `ionah-seat:${frame}:${place}:${idOf(assignment)}`;
  return new Store<Seat>({ key, lifetime: "tab", version: 1, read: Object });
}

/** As the page goes. */
export function keepSeat(element: Element, { assignment, work }: Workbook): void {
  if (work.pupil) seatOf(element, assignment).save({ work: work.id, address: location.href });
}

/** The id of the work that was open, if this is a reload. It answers once. */
export function takeSeat(element: Element, assignment: Assignment): string | undefined {
  const store = seatOf(element, assignment);
  const seat = store.load();
  store.remove();
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return arrival?.type === "reload" && seat?.address === ARRIVED_AT ? seat?.work : undefined;
}
