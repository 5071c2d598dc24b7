// Tapping and dragging along a row of equal columns.

/** A finger that is about to scroll drifts sideways by less, until the browser cancels it. */
const SLIDE_PIXELS = 24;

/** Where each row was pressed, until that press turns into a slide. */
const presses = new WeakMap<Element, number>();

export function grab({ currentTarget, pointerId, button, clientX }: PointerEvent): void {
  if (button !== 0 || !(currentTarget instanceof Element)) return;
  currentTarget.setPointerCapture(pointerId);
  presses.set(currentTarget, clientX);
}

/** The column under a pointer that slides or lets go; nothing while it hovers or may yet scroll. */
export function columnMeant(event: PointerEvent, columns: number): number | undefined {
  const { currentTarget: row, pointerId, clientX, type } = event;
  if (!(row instanceof Element) || !row.hasPointerCapture(pointerId)) return undefined;
  const travelled = Math.abs(clientX - (presses.get(row) ?? Number.POSITIVE_INFINITY));
  if (type === "pointermove" && travelled < SLIDE_PIXELS) return undefined;
  presses.delete(row);
  const { left, width } = row.getBoundingClientRect();
  return Math.max(0, Math.min(Math.floor(((clientX - left) / width) * columns), columns - 1));
}
