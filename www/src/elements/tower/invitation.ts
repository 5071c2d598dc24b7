// When the ghost hand shows a drag.

import { readFlag } from "../../kit/element/option-values";
import type { Setup } from "./setup";

const REST_MILLISECONDS = 3000;
const ROUND_MILLISECONDS = 2800;

/** Until the first move, while nothing else is on the board to look at. */
export function invites({ session, written }: Setup): boolean {
  if (!session || !readFlag(written.invite, session.settings.kiosk)) return false;
  const { mode, moveCount, solved } = session.state;
  if (mode !== "play" || moveCount > 0 || solved) return false;
  const { canUndo, canRedo, held, hint } = session.view;
  return !(canUndo || canRedo || held || hint);
}

/**
 * After a time of stillness: how far the hand is, from 0 to 1, and how long until that changes.
 * With reduced motion it stands half way.
 */
export function ghostHand(still: number, calm: boolean): { done: number; wait: number } {
  if (calm && still >= REST_MILLISECONDS) return { done: 0.5, wait: Number.POSITIVE_INFINITY };
  const gone = (still % (REST_MILLISECONDS + ROUND_MILLISECONDS)) - REST_MILLISECONDS;
  return { done: Math.max(gone, 0) / ROUND_MILLISECONDS, wait: Math.max(-gone, 0) };
}
