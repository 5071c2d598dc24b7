// Seeded damage to stored JSON and to bytes.

import { dice } from "./dice.js";

const ODD = [
  null,
  true,
  -1,
  0,
  2,
  4,
  1.5,
  65,
  1e300,
  "",
  " ",
  "AC",
  "AB AB",
  "3/2/1",
  "pupil",
  "magnetic",
  "63",
  "<b>",
  "\ud800",
  "__proto__",
  "x".repeat(6000),
  [],
  [[]],
  {},
  { moves: "AC" },
  { moves: 7, points: 9 },
];
const KEYS =
  "kept noted earlier carried first cut snapshot start goal posts scramble seed sides routes helped solved".split(
    " ",
  );

export function mutators(seed) {
  const { below, pick } = dice(seed);
  const holders = (it) =>
    it && typeof it === "object" ? [it, ...Object.values(it).flatMap(holders)] : [];
  const json = (value) => {
    const copy = structuredClone(value);
    for (let changes = 1 + below(2); changes > 0; changes--) {
      const holder = pick(holders(copy));
      const key = pick(below(3) ? Object.keys(holder) : KEYS) ?? "kept";
      holder[key] = below(8) ? structuredClone(pick(ODD)) : undefined;
    }
    return copy;
  };
  const bytes = (whole) => {
    const [copy, at] = [Buffer.from(whole), below(whole.length)];
    return pick([
      copy.subarray(0, at),
      copy.subarray(at),
      Buffer.from(copy).fill(below(256), at, at + 1),
    ]);
  };
  return { json, bytes, below };
}
