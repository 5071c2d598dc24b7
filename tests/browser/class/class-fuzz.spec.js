// The readers of assignments, kept work and hand-ins, given damaged input. `make fuzz` runs more.

import { strToU8, zipSync } from "fflate";
import { expect, test } from "../../support/browser.js";
import {
  codeOf,
  decoded,
  deliver,
  elementOf,
  handIn,
  SCRIPTS,
  TOWERS,
  textFile,
} from "../../support/class.js";
import { dice } from "../../support/dice.js";
import { fileUrl } from "../../support/server.js";

const SEED = Number(process.env.FUZZ_SEED ?? 62);
const CASES = Math.ceil(Number(process.env.FUZZ_CASES ?? 1000) / 10);
const BATCH = 100;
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

test.beforeEach(() => process.env.FUZZ_CASES && test.setTimeout(0));

function mutators() {
  const { below, pick } = dice(SEED);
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

test("fuzz: each file is a row, another assignment's or a named problem", async ({ page }) => {
  const { json, bytes, below } = mutators();
  for (let done = 0; done < CASES; done += BATCH) {
    await page.goto(fileUrl("class.html"));
    const files = Array.from({ length: BATCH }, (_, i) => {
      const code = handIn(`Pupil ${i}`);
      const damage = [
        () => bytes(code),
        () => bytes(zipSync({ a: strToU8(code) })),
        () => codeOf(String(bytes(JSON.stringify(decoded(code))))),
      ][below(8)];
      return textFile(`file-${i}`, damage?.() ?? codeOf(json(decoded(code))));
    });
    await deliver(page, [...files, textFile("sound", handIn("Ada"))]);
    await expect(page.getByRole("row", { name: "Ada" })).toContainText("6 / 6");
    const read = Number.parseInt(await page.locator(".inbox [role=status]").textContent(), 10);
    const refused = await page.locator(".notices li:not(:has(button))").count();
    expect(read + refused, `seed ${SEED}`).toBe(BATCH + 1);
    for (const cell of (await page.locator("td.puzzle button").all()).slice(0, 2)) {
      await cell.click();
      await page.keyboard.press("Escape");
    }
  }
});

test("fuzz: an assignment works or says why not, and damaged kept work never stops a pupil", async ({
  page,
  open,
}) => {
  const { json } = mutators();
  await open(elementOf(TOWERS), SCRIPTS);
  const element = page.locator("ionah-assignment");
  const kept = await element.evaluate(async (it) => {
    await it.ready;
    it.pupil = "Ada";
    it.answer("AC AB");
    it.pupil = "";
    return Object.entries(localStorage)[0];
  });
  for (let done = 0; done < CASES; done += BATCH) {
    const works = Array.from({ length: BATCH / 2 }, () =>
      JSON.stringify(json(JSON.parse(kept[1]))),
    );
    const codes = Array.from({ length: BATCH / 2 }, () => codeOf(json(TOWERS), "ASSIGNMENT"));
    const outcomes = await element.evaluate(
      async (it, [key, works, codes]) => {
        const visit = () => {
          it.pupil = "Ada";
          for (const step of it.shadowRoot.querySelectorAll("nav li").keys()) it.step = step;
          const code = it.handIn();
          it.pupil = "";
          return code;
        };
        const outcomes = [];
        for (const [code, work] of [
          ...works.map((work) => [null, work]),
          ...codes.map((code) => [code]),
        ]) {
          localStorage.clear();
          if (work) localStorage.setItem(key, work);
          it.code = code;
          await it.ready;
          outcomes.push(it.shadowRoot.querySelector("[role=alert]")?.textContent ?? visit());
        }
        return outcomes;
      },
      [kept[0], works, codes],
    );
    for (const [index, outcome] of outcomes.entries()) {
      const refusal =
        index >= works.length &&
        /^Ionah: (Step \d|An assignment|The assignment|"\w+")/.test(outcome);
      if (!refusal) expect(outcome, `seed ${SEED}, case ${done + index}`).toMatch(/^IONAH-HANDIN/);
    }
  }
});
