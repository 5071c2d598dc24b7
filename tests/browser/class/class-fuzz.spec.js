// The readers of assignments and kept work, given damaged input. `make fuzz` runs more.

import { expect, test } from "../../support/browser.js";
import { codeOf, elementOf, SCRIPTS, TOWERS } from "../../support/class.js";
import { mutators } from "../../support/damage.js";

const SEED = Number(process.env.FUZZ_SEED ?? 62);
const CASES = Math.ceil(Number(process.env.FUZZ_CASES ?? 1000) / 10);
const BATCH = 100;
test.beforeEach(() => process.env.FUZZ_CASES && test.setTimeout(0));

test("fuzz: an assignment works or says why not, and damaged kept work never stops a pupil", async ({
  page,
  open,
}) => {
  const { json } = mutators(SEED);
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
