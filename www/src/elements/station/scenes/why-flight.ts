// Each move leaves a bead, which flies from the board to its place in the string.

import type { IonahTower, Move } from "../../../api/tower";
import { columnOf } from "../view/columns";

/** As a share of the column's height: where a disk passes on its way down. */
const LAUNCH = 0.4;

/** `number` counts from 1. The flight takes as long as the move. */
export function flyBead(tower: IonahTower, { to }: Move, number: number): void {
  const bead = tower.parentElement?.querySelectorAll(".moving i, .reading i")[number - 1];
  const column = columnOf(tower, to);
  if (!bead || !column) return;
  const place = bead.getBoundingClientRect();
  const across = column.x + column.width / 2 - (place.x + place.width / 2);
  const down = column.y + column.height * LAUNCH - (place.y + place.height / 2);
  const start = `${across}px ${down}px`;
  const duration = 1000 / Number(tower.speed);
  bead.animate(
    [
      { translate: start, scale: 0 },
      { translate: start, scale: 2, offset: 0.2, easing: "ease-in-out" },
      { translate: "0 0", scale: 1 },
    ],
    // A playing movie counts a move as it begins, and the bead waits for the disk to arrive.
    { duration, delay: duration * 0.6, fill: "backwards" },
  );
}
