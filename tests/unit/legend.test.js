import { expect, test } from "vitest";
import { waitOf } from "../../www/src/elements/station/scenes/spans";

const SECONDS = { year: 31_556_952n, day: 86_400n, hour: 3600n, minute: 60n, second: 1n };

test("at every height the time that is shown is true, and longer than the span under it", () => {
  for (let disks = 1n; disks <= 64n; disks++) {
    const moves = 2n ** disks - 1n;
    const { time, span } = waitOf("en", moves);
    const shown = [...time.replaceAll(",", "").matchAll(/(\d+) (\w+?)s?\b/g)].reduce(
      (sum, [, count, unit]) => sum + BigInt(count) * SECONDS[unit],
      0n,
    );
    expect(shown, time).toBeLessThanOrEqual(moves);
    expect(shown, `${time}: ${span.word}`).toBeGreaterThan(span.seconds);
  }
  expect(waitOf("en", 2n ** 17n - 1n).time).toBe("1 day 12 hours");
  expect(waitOf("en", 2n ** 18n - 1n).time).toBe("3 days");
});
