/** Chance for the fuzz and stress tests: the same seed, from 1 to 2^31 - 2, gives the same run. */
export function dice(seed) {
  let state = seed;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const below = (count) => Math.floor(random() * count);
  const pick = (items) => items[below(items.length)];
  const text = (pieces, most) => Array.from({ length: below(most) }, () => pick(pieces)).join("");
  return { random, below, pick, text };
}
