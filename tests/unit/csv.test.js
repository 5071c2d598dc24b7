import { expect, test } from "vitest";
import { csvText } from "../../www/src/kit/files/csv.ts";

test.each([
  ["=1+1", "'=1+1"],
  [" \t@SUM(A1)", "' \t'@SUM(A1)"],
  ["＝1", "'＝1"],
  ["-1+2", "'-1+2"],
  // A spreadsheet may split at a separator that the file does not use.
  ["x;=1+1", "x;'=1+1"],
  ['say "a, b"\n2 + 2 = 4', '"say ""a, b""\n2 + 2 = 4"'],
  ["1/2", "1/2"],
  [-1, "-1"],
  [2n ** 64n, "18446744073709551616"],
  [null, ""],
])("%s is written so that it cannot run", (cell, written) => {
  expect(csvText([[cell, 0]])).toBe(`${written},0\r\n`);
});

test("only the chosen separator needs quotes", () => {
  expect(csvText([["a;b", "c,d"], []], ";")).toBe('"a;b";c,d\r\n\r\n');
});
