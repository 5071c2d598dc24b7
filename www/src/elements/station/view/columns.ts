import type { IonahTower } from "../../../api/tower";

/** Where a tower's column stands on the screen, from its sky to its wood. Not before it is drawn. */
export function columnOf(tower: IonahTower, post: string): DOMRect | undefined {
  return tower.shadowRoot?.querySelector(`[part=post][value=${post}]`)?.getBoundingClientRect();
}
