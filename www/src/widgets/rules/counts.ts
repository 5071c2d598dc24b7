import { Sequence } from "../../core/extras";

/**
 * The counts at heights 1 to `heights`, at once: for three posts, or a few heights. `rules` are a
 * tower's options.
 */
export function fewest(rules: Record<string, string>, heights: number): (bigint | null)[] {
  const sequence = new Sequence(rules);
  while (sequence.counts().length < heights && !sequence.advance());
  const counts = sequence.counts().slice(0, heights);
  sequence.free();
  return counts;
}
