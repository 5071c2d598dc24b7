import { dataRows, expect, test } from "../../support/browser.js";
import { DIST } from "../../support/server.js";

/** The walk through the reference's example, with plain results. */
async function example(library = globalThis.Ionah) {
  await library.ready;
  const puzzle = new library.Puzzle({ kind: "magnetic", disks: 5 });
  const movie = puzzle.solve("62");
  const [first] = movie;
  return [
    puzzle.position,
    puzzle.legalMoves(),
    puzzle.distance(),
    puzzle.move("AC"),
    puzzle.move(first),
    puzzle.move("CB"),
    puzzle.moveCount,
    puzzle.solved,
    puzzle.reset(),
    puzzle.undo(),
    puzzle.position,
    movie.length,
    movie.positionAt(2),
    movie.moveAt(82n),
    movie.movesPerDisk(),
    [...movie].length,
  ];
}

const move = (disk, [from, to]) => ({ disk, from, to });
const EXPECTED = [
  "R:5,4,3,2,1//",
  [move(1, "AB"), move(1, "AC")],
  83n,
  { ok: true, move: move(1, "AC") },
  { ok: true, move: move(2, "AB") },
  { ok: false, reason: "magnet" },
  2,
  false,
  undefined,
  true,
  "R:5,4,3/B:2/B:1",
  83n,
  "R:5,4,3,2//R:1",
  move(1, "BC"),
  [53n, 19n, 7n, 3n, 1n],
  83,
];

async function inNode() {
  const library = await import(`${DIST}ionah.mjs`);
  await library.ready;
  return library;
}

test("Puzzle works in the browser", async ({ page, open }) => {
  await open("");
  expect(await page.evaluate(example)).toEqual(EXPECTED);
});

test("Puzzle works in Node", async () => {
  expect(await example(await inNode())).toEqual(EXPECTED);
});

test("long counts cross into JavaScript exactly", async () => {
  const { Puzzle } = await inNode();
  for (const { algorithm, disks, after, position } of dataRows("seek.tsv")) {
    const kind = algorithm === "classic" ? "hanoi" : "magnetic";
    expect(new Puzzle({ kind, disks }).solve(algorithm).positionAt(BigInt(after))).toBe(position);
  }
  expect(new Puzzle({ kind: "magnetic", disks: 64 }).distance()).toBe(
    1040510248573488632353366026802n,
  );
});

test("optimal runs from here, a named algorithm from the start, and no way is null", async () => {
  const { Puzzle } = await inNode();
  const puzzle = new Puzzle({ disks: 3 });
  puzzle.move(puzzle.hint());
  expect([puzzle.solve("optimal").length, puzzle.solve("classic").length]).toEqual([6n, 7n]);
  const stuck = new Puzzle({ kind: "magnetic", bases: "RRR" });
  expect([stuck.distance(), stuck.hint(), stuck.solve("optimal")]).toEqual([null, null, null]);
});

test("bad questions throw, and name their cause", async () => {
  const { Puzzle } = await inNode();
  expect(() => new Puzzle({ start: "3,1//" })).toThrow(`start="3,1//": disk 2 is missing`);
  expect(() => new Puzzle({ disk: 3 })).toThrow(`no option "disk"`);
  expect(() => new Puzzle().solve("62")).toThrow("needs a magnetic tower");
  expect(() => new Puzzle().move(null)).toThrow("is not a move");
  const movie = new Puzzle().solve();
  for (const index of [31, -1, 0.5, 2 ** 53, 2n ** 128n + 1n, null]) {
    expect(() => movie.moveAt(index)).toThrow(RangeError);
  }
  const large = new Puzzle({ posts: 4, disks: 13 });
  for (const ask of [() => large.hint(), () => large.distance(), () => large.solve("optimal")]) {
    expect(ask).toThrow(RangeError);
    expect(ask).toThrow("limit of 12 plain disks");
  }
});
