// The class table, given damaged files. `make fuzz` runs more.

import { expect, test } from "vitest";
import { scoreOf } from "../../www/src/coursework/score.ts";
import { mutators } from "../support/damage.js";
import { openDesk } from "../support/desk.js";
import {
  codeOf,
  decoded,
  framed,
  handIn,
  longHandIn,
  textFile,
  zipOf,
} from "../support/hand-ins.js";
import { attached, mail, multipart, part } from "../support/mail.js";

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

test("fuzz: shuffled frames give a pupil's exact hand-in, or a problem if one is damaged", async () => {
  const { bytes, below } = mutators(SEED);
  for (let done = 0; done < CASES; done += BATCH) {
    const { desk, deliver } = openDesk();
    const [texts, sound, broken] = [[], [], []];
    for (let i = 0; i < BATCH / 4; i++) {
      const code = longHandIn(`Pupil ${done + i}`);
      const frames = framed(code);
      const sent = [...frames, frames[below(frames.length)]];
      const given = sent.map((frame) => (below(8) ? frame : String(bytes(frame))));
      for (const text of given) texts.splice(below(texts.length + 1), 0, text);
      const isWhole = frames.every((frame) => given.some((text) => text.includes(frame)));
      (isWhole ? sound : broken).push(code.split("."));
    }
    await deliver(textFile("frames", texts.join("\n")));
    const payloads = desk.rows("en").map(({ latest }) => latest.payload);
    expect(payloads.sort(), `seed ${SEED}`).toEqual(sound.map(([, payload]) => payload).sort());
    const named = desk.problems.map(({ frames }) => frames.split(".")[1].toLowerCase());
    expect(named).toEqual(expect.arrayContaining(broken.map(([, , checksum]) => checksum)));
  }
});

test("fuzz: a damaged mail gives its pupil's exact hand-in or a problem, and costs no other", async () => {
  const { bytes, below } = mutators(SEED);
  for (let done = 0; done < CASES; done++) {
    const { desk, deliver } = openDesk();
    const code = handIn("Ben");
    const body = [
      part("text/plain", code),
      multipart("mixed", part("text/html", "<p>Hello</p>"), attached("ben.txt", code)),
      multipart("mixed", attached("ben.zip", zipOf("", { "ben.txt": code }).buffer)),
      multipart("mixed", part("message/rfc822", part("text/html", `<p>${code}</p>`))),
    ][below(4)];
    await deliver(textFile("mail.eml", bytes(mail(body).buffer)), textFile("ada", handIn("Ada")));
    const [ada, ben] = desk.rows("en").map(({ latest }) => latest);
    expect(ada.handIn.pupil).toBe("Ada");
    if (ben) expect(ben.payload, `seed ${SEED}`).toBe(code.split(".")[1]);
    else expect(desk.problems[0]?.source, `seed ${SEED}`).toContain("mail.eml");
  }
});
