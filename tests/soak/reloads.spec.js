// A seeded visitor plays, and reloads, goes Back or opens a second tab at any moment.

import { call, drawn, expect, test } from "../support/browser.js";
import { dice } from "../support/dice.js";
import { pageOf } from "../support/server.js";

const ROUNDS = process.env.SOAK ? 400 : 8;

test.use({ reducedMotion: "reduce" });

/** Movies are too slow to make a move by themselves. */
const OPTIONS = [
  `disks="2" controls="full" speed="0.1"`,
  `disks="2" kind="magnetic" mode="watch" remember="desk" speed="0.1"`,
];

/** Presses a control, chooses in a menu or makes a move, by three random numbers. */
async function act(tower, steps) {
  for (const [what, which, value] of steps) {
    const among = (list, share = which) => list[Math.floor(share * list.length)];
    const all = (selector) => [...tower.shadowRoot.querySelectorAll(selector)];
    const menu = among(all("select"));
    if (what < 0.1 && menu) {
      menu.selectedIndex = Math.floor(value * Math.min(menu.length, 3));
      menu.dispatchEvent(new Event("change"));
    } else if (what < 0.45 || tower.state.mode === "watch") {
      among(all("[part=controls] button"))?.click();
    } else {
      const puzzle = new Ionah.Puzzle({ ...tower.puzzle, start: tower.state.position });
      const move = what < 0.85 ? puzzle.hint() : among(puzzle.legalMoves());
      if (move) tower.move(move);
    }
    await tower.updateComplete;
  }
  if (tower.state.mode === "watch") tower.pause();
}

async function onScreen(tower) {
  await tower.updateComplete;
  const { state, verdict, puzzle, shown, record, shadowRoot } = tower;
  const controls = [
    ...shadowRoot.querySelectorAll("[part=undo], [part=speed], [part=loop], select"),
  ];
  return {
    ...{ state, verdict, puzzle, shown, lang: tower.look.lang },
    attempts: record.attempts.map(({ seconds, ...attempt }) => attempt),
    controls: controls.map((one) => [one.value, one.ariaLabel, one.ariaPressed]),
  };
}

for (const [seed, options] of OPTIONS.entries()) {
  test(`nothing is lost or misjudged in <ionah-tower ${options}>`, async ({
    page,
    context,
    site,
    open,
  }) => {
    if (process.env.SOAK) test.setTimeout(0);
    const { random, pick } = dice(62 + seed);
    const tower = await open(`<ionah-tower ${options}></ionah-tower>`);
    const [address, elsewhere] = [page.url(), site.add(pageOf("", []))];
    const other = await context.newPage();
    const interruptions = [
      () => page.reload(),
      () => page.goto(elsewhere).then(() => page.goBack()),
      () =>
        other
          .goto(address)
          .then(() => drawn(other))
          .then(() => page.reload()),
    ];
    let verdicts = 0;
    for (let round = 0; round < ROUNDS; round++) {
      await tower.evaluate(
        act,
        Array.from({ length: 1 + random() * 12 }, () => [random(), random(), random()]),
      );
      const before = await tower.evaluate(onScreen);
      await pick(interruptions)();
      await drawn(page);
      expect(await tower.evaluate(onScreen), `round ${round}`).toEqual(before);

      const link = await tower.evaluate((element) => {
        if (element.state.mode === "watch") element.shadowRoot.querySelector("[part=try]").click();
        const puzzle = new Ionah.Puzzle({ ...element.puzzle, start: element.state.position });
        for (const move of puzzle.solve("optimal")) element.move(move);
        return element.share();
      });
      const verdict = await tower.evaluate((element) => element.verdict);
      const opened = await page.evaluate((fragment) => {
        const copy = document.createElement("ionah-tower");
        for (const pair of new URLSearchParams(fragment.slice(1))) copy.setAttribute(...pair);
        return copy.verdict;
      }, link);
      expect(opened, link).toEqual(verdict);
      if (verdict) verdicts++;
      await call(tower, pick(["undo", "reset"]));
    }
    expect(verdicts).toBeGreaterThan(ROUNDS / 2);
  });
}
