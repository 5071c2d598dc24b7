import { catalogues, type Word } from "./index";
import type { Catalogues } from "./speaker";

/** A part's own words beside the tower's, so that a button has the same name on both. */
export function withTowerWords<Own extends string>(own: Catalogues<Own>): Catalogues<Own | Word> {
  const merged = Object.entries(own).map(([tag, words]) => [tag, { ...catalogues[tag], ...words }]);
  return Object.fromEntries(merged);
}
