// The class table, given damaged files. `make fuzz` runs more.

import { expect, test } from "vitest";
import { scoreOf } from "../../www/src/coursework/score.ts";
import { mutators } from "../support/damage.js";
import { openDesk } from "../support/desk.js";
import { codeOf, decoded, handIn, textFile, zipOf } from "../support/hand-ins.js";

const SEED = Number(process.env.FUZZ_SEED ?? 62);
const CASES = Math.ceil(Number(process.env.FUZZ_CASES ?? 1000) / 10);
const BATCH = 100;

test("fuzz: each file is a row, another assignment's or a named problem", async () => {
  const { json, bytes, below } = mutators(SEED);
  for (let done = 0; done < CASES; done += BATCH) {
    const { desk, deliver, csv } = openDesk();
    const files = Array.from({ length: BATCH }, (_, i) => {
      const code = handIn(`Pupil ${i}`);
      const damage = [
        () => bytes(code),
        () => bytes(zipOf("", { a: code }).buffer),
        () => codeOf(String(bytes(JSON.stringify(decoded(code))))),
      ][below(8)];
      return textFile(`file-${i}`, damage?.() ?? codeOf(json(decoded(code))));
    });
    await deliver(...files, textFile("sound", handIn("Ada")));
    const rows = desk.rows("en");
    const { marks } = rows.find(({ latest }) => latest.source === "sound").latest;
    expect(scoreOf(marks)).toMatchObject({ points: 6, worth: 6 });
    expect(desk.taken.count + desk.problems.length, `seed ${SEED}`).toBe(BATCH + 1);
    expect(csv().join("\n")).toContain("\nAda,6,6,");
  }
});
