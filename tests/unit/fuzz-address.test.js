import { expect, test } from "vitest";
import { TOWER } from "../../www/src/core/vocabulary.ts";
import { readPasted } from "../../www/src/kit/address/pasted.ts";
import { readAddress } from "../../www/src/kit/address/read.ts";
import { fragmentOf } from "../../www/src/kit/address/write.ts";
import { dice } from "../support/dice.js";

const SEED = Number(process.env.FUZZ_SEED ?? 1);
const CASES = Number(process.env.FUZZ_CASES ?? 1500);

const PIECES = [
  ..."&=#?%+;., \n\"“'<>\\ü塔🗼\u200b",
  "amp;",
  "#038;",
  "%20",
  "%25",
  "%3D",
  "%26",
  "disks",
  "task",
  "3",
];
const CLEAN = {
  kind: ["hanoi"],
  start: ["R:3,2/B:1/"],
  moves: ["AC AB"],
  speed: ["0.5"],
  loop: [""],
};
const MANGLINGS = {
  none: (part) => part,
  html: (part) => part.replaceAll("&", "&amp;amp;"),
  wordpress: (part) => part.replaceAll("&", "&#038;"),
  whole: encodeURIComponent,
  sentence: (part) => `${part}&lang=“de”.`,
};

test("any words come back whole, however the link was passed on", () => {
  const { pick, text } = dice(SEED);
  for (let round = 0; round < CASES; round++) {
    const name = pick(Object.keys(CLEAN));
    const options = { heading: text(PIECES, 8), [name]: pick(CLEAN[name]), task: text(PIECES, 8) };
    const mangling = pick(Object.keys(MANGLINGS));
    const address = new URL(
      `#${MANGLINGS[mangling](fragmentOf(options).slice(1))}`,
      "https://a.example",
    );
    const { lang, ...read } = readAddress(address.href, TOWER).fragment;
    if (JSON.stringify(read) !== JSON.stringify(options))
      expect(read, address.href).toEqual(options);
  }
});

test("any text gives only known options", () => {
  const { text } = dice(SEED);
  const long = ["&amp;", "%25", "disks=3 ", ". ", "disks=%26"].map(
    (piece) => `#disks=${piece.repeat(CASES * 3)}x`,
  );
  const texts = [...long, ...Array.from({ length: CASES }, () => text([...PIECES, "\ud800"], 30))];
  const names = texts.flatMap((given) => {
    const { query, fragment } = readAddress(given, TOWER);
    return Object.keys({ ...query, ...fragment, ...readPasted(given, TOWER) });
  });
  expect(new Set(names)).toEqual(new Set(["disks", "task"]));
});
