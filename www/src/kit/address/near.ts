// Which name a slip of the fingers was meant to be.

/** Words that people reach for. They are too loose to act on, but a warning can name the option. */
const GUESSES: Readonly<Record<string, string>> = {
  height: "disks",
  rings: "disks",
  scheiben: "disks",
  rods: "posts",
  poles: "posts",
  towers: "posts",
  locale: "lang",
  sprache: "lang",
  titel: "heading",
  algo: "algorithm",
  shuffle: "scramble",
};

/** `meanings` has each spelling that is understood, and the option that it names. */
export function nearestName(
  given: string,
  meanings: ReadonlyMap<string, string>,
): string | undefined {
  // Short names are all near each other: "id" is no slip for "idle".
  const allowed = given.length < 3 ? 0 : given.length < 6 ? 1 : 2;
  for (let slips = 0; slips <= allowed; slips++) {
    for (const [spelling, name] of meanings) {
      if (within(given, spelling, slips)) return name;
    }
  }
  return meanings.get(GUESSES[given] ?? "");
}

/** A slip adds, drops or changes a letter, or swaps two. */
function within(one: string, other: string, slips: number): boolean {
  if (one === other) return true;
  if (Math.abs(one.length - other.length) > slips) return false;
  const rest = (from: number, otherFrom: number, cost: number): boolean =>
    cost <= slips && within(one.slice(from), other.slice(otherFrom), slips - cost);
  if (one[0] === other[0]) return rest(1, 1, 0);
  const swapped = one[0] === other[1] && one[1] === other[0];
  return rest(1, 1, 1) || rest(1, 0, 1) || rest(0, 1, 1) || (swapped && rest(2, 2, 1));
}
