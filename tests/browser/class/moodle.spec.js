// The SCORM package on a platform with Moodle's habits.

import { randomBytes } from "node:crypto";
import { assign, button, call, classicMoves, expect, test } from "../../support/browser.js";
import { assignmentOf, decoded, elementOf, SCRIPTS, textFile } from "../../support/class.js";
import { moodleFor } from "../../support/moodle.js";
import { pageOf } from "../../support/server.js";

const [SCORE, STATUS] = ["cmi.core.score.raw", "cmi.core.lesson_status"];
const [SENT, UNSENT] = ["Your result was sent", "has not confirmed your result"];
const predict = (disks) => ({ predict: { disks } });
const explain = (task) => ({ explain: true, task });

async function platformWith(page, site, steps = [predict(3), predict(4)]) {
  const sco = pageOf(elementOf(assignmentOf(...steps), "scorm"), SCRIPTS);
  const moodle = await moodleFor(page, site, sco);
  const element = moodle.frame.locator("ionah-assignment");
  return Object.assign(moodle, {
    element,
    async answer(answers) {
      for (const [step, text] of Object.entries(answers)) {
        await assign(element, { step });
        await call(element, "answer", text);
      }
    },
    work: async () => decoded(await call(element, "handIn")).steps,
    press: (name) => button(moodle.frame, name).click(),
    says: (text) => expect(moodle.frame.getByText(text)).toBeVisible(),
    async relaunch(mode) {
      await moodle.leave();
      await moodle.launch(mode);
    },
    /** Leaves, and goes to a computer with these items. It returns those of the one that it left. */
    async moveTo(items = {}) {
      await moodle.leave();
      const left = await page.evaluate((next) => {
        const own = { ...localStorage };
        localStorage.clear();
        Object.assign(localStorage, next);
        return own;
      }, items);
      await moodle.launch();
      return left;
    },
  });
}

test.use({ reducedMotion: "reduce" });

test("unfinished work is asked about, and a better result follows in review mode", async ({
  page,
  site,
}) => {
  const moodle = await platformWith(page, site);
  await moodle.launch();
  await moodle.answer({ 0: "7" });
  await moodle.press("Hand in");
  await moodle.says("Steps not done yet: 2");
  await moodle.press("Keep working");
  await moodle.says("Step 2 of 2");
  await moodle.press("Hand in");
  expect(moodle.stored[STATUS]).toBe("incomplete");
  await button(moodle.frame, "Hand in anyway").press("Enter");
  await moodle.says(SENT);
  expect(moodle.stored).toMatchObject({ [SCORE]: "50", [STATUS]: "completed" });

  await moodle.relaunch();
  await moodle.answer({ 1: "15" });
  await moodle.press("Hand in");
  await moodle.says(SENT);
  expect(moodle.stored[SCORE]).toBe("100");
  await moodle.answer({ 1: "14" });
  expect(moodle.stored[SCORE]).toBe("100");
  await moodle.press("Hand in");
  expect(moodle.stored[SCORE]).toBe("50");
});

test("a preview grades nothing, and its work can be handed in afterwards", async ({
  page,
  site,
}) => {
  const moodle = await platformWith(page, site);
  await moodle.launch("browse");
  await moodle.answer({ 0: "7", 1: "15" });
  await moodle.press("Hand in");
  await moodle.says("nothing is graded");
  await moodle.leave();
  expect([moodle.stored[STATUS], moodle.stored[SCORE]]).toEqual(["browsed", undefined]);
  await moodle.launch();
  expect(moodle.stored[STATUS]).toBe("incomplete");
  await moodle.press("Hand in");
  expect(moodle.stored).toMatchObject({ [SCORE]: "100", [STATUS]: "completed" });
});

for (const network of ["503", "down"]) {
  test(`a result is sent again after the network was "${network}"`, async ({ page, site }) => {
    await page.clock.install();
    const moodle = await platformWith(page, site);
    await moodle.launch();
    moodle.network = network;
    await moodle.answer({ 0: "7", 1: "15" });
    await moodle.press("Hand in");
    await moodle.says(UNSENT);
    moodle.network = "up";
    await page.clock.fastForward(60_000);
    await moodle.says(SENT);
    expect(moodle.stored).toMatchObject({
      [SCORE]: "100",
      [STATUS]: "completed",
      "cmi.core.score.max": "100",
      "cmi.interactions.0.id": "step-1-predict",
      "cmi.interactions.0.student_response": "7",
    });

    moodle.network = network;
    await moodle.answer({ 1: "14" });
    await moodle.press("Hand in");
    moodle.network = "up";
    await moodle.leave();
    expect(moodle.stored).toMatchObject({ [SCORE]: "50", [STATUS]: "completed" });
  });
}

test("work that the platform never got is offered back", async ({ page, site }) => {
  const moodle = await platformWith(page, site);
  const offer = button(moodle.frame, "That is mine: carry on");
  moodle.network = "503";
  await moodle.launch();
  await moodle.answer({ 0: "7" });
  await moodle.leave();
  moodle.network = "up";
  await moodle.launch();
  await moodle.press("Leave that work as it is");
  await moodle.relaunch();
  await moodle.answer({ 1: "15" });
  await offer.click();
  expect(moodle.stored[SCORE]).toBe("100");
  await moodle.relaunch();
  await expect(offer).toHaveCount(0);
});

test("a copy that was cut to fit never replaces a whole one", async ({ page, site }) => {
  const steps = [explain("Why?"), explain("How so?"), { puzzle: { disks: 8 } }, predict(3)];
  const moodle = await platformWith(page, site, steps);
  const essays = [0, 1].map(() => randomBytes(2250).toString("base64"));
  await moodle.launch();
  await moodle.answer({ ...essays, 2: classicMoves(8) });
  const whole = await moodle.work();
  const first = await moodle.moveTo();
  expect((await moodle.work())[0].cut).toBe(true);
  await moodle.answer({ 3: "7" });
  await moodle.moveTo(first);
  expect(await moodle.work()).toEqual([...whole.slice(0, 3), { answer: "7" }]);
});

test("a visit grades nothing, and each answer is listed once, at its step", async ({
  page,
  site,
}) => {
  const moodle = await platformWith(page, site);
  await moodle.launch();
  await moodle.leave();
  expect([moodle.stored[STATUS], moodle.stored[SCORE]]).toEqual(["incomplete", undefined]);
  await moodle.launch();
  await moodle.answer({ 1: "15" });
  await moodle.relaunch();
  await moodle.relaunch();
  const listed = Object.entries(moodle.stored).filter(([name]) => /\.(id|\w+response)$/.test(name));
  expect(Object.fromEntries(listed)).toEqual({
    "cmi.interactions.0.id": "step-1-predict",
    "cmi.interactions.0.student_response": "",
    "cmi.interactions.1.id": "step-2-predict",
    "cmi.interactions.1.student_response": "15",
  });
});

test("typing is committed only after a pause", async ({ page, site }) => {
  await page.clock.install();
  const moodle = await platformWith(page, site, [explain("Why?")]);
  await moodle.launch();
  const before = moodle.commits;
  for (const key of "Twice") {
    await moodle.frame.getByLabel("Your answer").press(key);
    await page.clock.fastForward(3000);
  }
  expect(moodle.commits).toBe(before);
  await page.clock.fastForward(10_000);
  expect(moodle.commits).toBe(before + 1);
  expect(moodle.stored["cmi.interactions.0.student_response"]).toBe("Twice");
});

test("damaged work on the platform is reported, and a file takes its place", async ({
  page,
  site,
}) => {
  const moodle = await platformWith(page, site);
  await moodle.launch();
  await moodle.answer({ 0: "7" });
  const file = textFile("work.txt", await call(moodle.element, "handIn"));
  await moodle.leave();
  const damaged = moodle.stored["cmi.suspend_data"].slice(0, -20);
  moodle.stored["cmi.suspend_data"] = damaged;
  await page.evaluate(() => localStorage.clear());
  await moodle.launch();
  await moodle.says("cannot be read, and new work will replace it");
  expect(moodle.stored).toMatchObject({ "cmi.suspend_data": damaged, [SCORE]: "50" });
  await moodle.frame.locator("input[type=file]").setInputFiles(file);
  await expect(moodle.frame.getByRole("textbox")).toHaveValue("7");
  expect(await page.evaluate(() => Object.values(localStorage).join())).toContain(damaged);
});
