// Whose work it is, and how it goes with them: to another day, device, name or edit.

import {
  assign,
  button,
  call,
  expect,
  expectAccessible,
  position,
  test,
} from "../../support/browser.js";
import {
  assignmentOf,
  begin,
  codeOf,
  decoded,
  deliver,
  elementOf,
  handIn,
  pick,
  RECIPE,
  SCRIPTS,
  SEVEN,
  saved,
  sitting,
  TOWERS,
  tableOf,
  textFile,
  toStep,
} from "../../support/class.js";
import { fileUrl, pageOf } from "../../support/server.js";

const ESSAY = assignmentOf({ explain: true, task: "Why?" });
const answer = (scope) => scope.getByLabel("Your answer");
const asksWho = (scope) => expect(scope.getByLabel("Your name")).toHaveValue("");
const items = (page) => page.evaluate(() => ({ ...localStorage }));
const answersIn = async (element) =>
  decoded(await call(element, "handIn")).steps.map(
    ({ answer, attempts }) => answer ?? attempts?.[0].moves,
  );

test.use({ reducedMotion: "reduce" });

test("only a reload goes on unasked, in a page and in a frame", async ({ page, site }) => {
  const link = `${site.origin}/assignment.html#code=${encodeURIComponent(codeOf(ESSAY, "ASSIGNMENT"))}`;
  const framed = site.add(pageOf(`<iframe width="900" height="700" src="${link}"></iframe>`, []));
  const elsewhere = site.add(pageOf("", []));
  for (const [address, scope] of [
    [link, page],
    [framed, page.frameLocator("iframe")],
  ]) {
    await page.goto(address);
    await begin(scope, "Ada");
    await answer(scope).fill("Mine");
    await page.reload();
    await expect(answer(scope)).toHaveValue("Mine");
    const keptForBack = () =>
      dispatchEvent(new PageTransitionEvent("pagehide", { persisted: true }));
    for (const arrive of [
      () => page.goto(address),
      () => page.goto(elsewhere).then(() => page.goBack()),
      () => page.frames().at(-1).evaluate(keptForBack),
    ]) {
      await arrive();
      await asksWho(scope);
      await page.reload();
      await begin(scope, "Ada");
      await expect(answer(scope)).toHaveValue("Mine");
    }
  }
});

test("a name opens nothing without its pictures, and one who forgets starts beside it", async ({
  page,
  open,
}) => {
  await open(elementOf(ESSAY), SCRIPTS);
  const element = page.locator("ionah-assignment");
  await begin(page, "Ada", ["Sun"]);
  await expect(page.locator("#secret-note")).toHaveClass(/warning/);
  await expectAccessible(page);
  await button(page, "Cat").click();
  await button(page, "Start").click();
  await answer(page).fill("First");
  await button(page, "Next pupil").click();
  await expect(page.getByText("Ada")).toHaveCount(0);
  const file = String((await saved(page, "Save file")).buffer);
  expect(JSON.stringify(decoded(file))).not.toMatch(/secret|sun|cat/);
  await button(page, "Next pupil").click();

  await begin(page, "ada", ["Sun", "Key"]);
  await expect(page.getByText("these pictures do not open it")).toBeVisible();
  await page.getByRole("button", { name: "Start afresh" }).click();
  await expect(answer(page)).toHaveValue("");
  await answer(page).fill("Second");
  for (const [pictures, text] of [
    [["Cat", "Sun"], "First"],
    [["Key", "Sun"], "Second"],
  ]) {
    await assign(element, { pupil: "" });
    await begin(page, "Ada", pictures);
    await expect(answer(page)).toHaveValue(text);
  }

  // What a script has begun, no classmate's typing opens.
  await assign(element, { pupil: "Ben" });
  await answer(page).fill("Third");
  await assign(element, { pupil: "" });
  await begin(page, "Ben");
  await expect(page.getByText("these pictures do not open it")).toBeVisible();
  await assign(element, { pupil: "Ada" });
  await expect(answer(page)).toHaveValue("Second");
});

test("released work opens by name until it has pictures, and unreadable work is left and told of", async ({
  page,
  open,
}) => {
  const element = await sitting(page, open, ESSAY);
  await answer(page).fill("Old");
  await assign(element, { pupil: "" });
  const [[key, text]] = Object.entries(await items(page));
  const { secret, asked, aside, ...released } = JSON.parse(text);
  const store = (value) =>
    page.evaluate((item) => void Object.assign(localStorage, item), { [key]: value });
  await store(JSON.stringify(released));
  await begin(page, "Ada");
  await button(page, "That is mine: carry on").click();
  await expect(answer(page)).toHaveValue("Old");
  await assign(element, { pupil: "" });
  await begin(page, "Ada", ["Key", "Moon"]);
  await expect(page.getByText("these pictures do not open it")).toBeVisible();

  const changed = (fields) => JSON.stringify({ ...released, ...fields });
  for (const unreadable of [text.slice(0, -9), changed({ steps: 5 }), changed({ version: 2 })]) {
    await assign(element, { pupil: "" });
    await page.evaluate(() => localStorage.clear());
    await store(unreadable);
    await begin(page, "Ada");
    await answer(page).fill("New");
    await expect(page.getByText("cannot be read here")).toBeVisible();
    await page.reload();
    await expect(answer(page)).toHaveValue("New");
    expect((await items(page))[key]).toBe(unreadable);
  }
});

test("twice on a page, under a name that cleaning makes longer, it is one piece of work", async ({
  page,
  open,
}) => {
  await open(elementOf(ESSAY).repeat(2), SCRIPTS);
  const both = await page.locator("ionah-assignment").all();
  for (const element of both) await begin(element, "\u0958".repeat(200));
  await answer(both[0]).fill("One");
  await expect(answer(both[1])).toHaveValue("One");
  await answer(both[1]).fill("Two");
  await assign(both[1], { pupil: "Ben" });
  await page.reload();
  await expect(answer(both[0])).toHaveValue("Two");
  await expect(both[1].getByText("Ben")).toBeVisible();
});

test("a corrected name keeps its scramble, and its file carries on elsewhere as one row", async ({
  page,
  open,
  context,
}) => {
  const scrambled = { puzzle: { disks: 4, goal: "C", scramble: 7, seed: "pupil" } };
  await open(elementOf(assignmentOf(scrambled, { predict: { disks: 5 } })), SCRIPTS);
  const [element, tower] = [page.locator("ionah-assignment"), page.locator("ionah-tower")];
  await begin(page, "Dvaid");
  const way = await tower.evaluate((it) =>
    [...new Ionah.Puzzle(it.puzzle).solve("optimal")].map(({ from, to }) => from + to),
  );
  await call(element, "answer", way.slice(0, 3).join(" "));
  const midway = await position(tower);
  await page.getByTitle("Correct my name").click();
  await page.locator("#name").fill("David");
  await button(page, "Done").click();
  expect(await position(tower)).toBe(midway);
  expect(Object.keys(await items(page))).toEqual([expect.stringMatching(/:david$/)]);
  await toStep(page, 2);
  await call(element, "answer", "30");
  const first = await saved(page, "Hand in");

  await button(page, "Next pupil").click();
  await page.evaluate(() => localStorage.clear());
  await button(page, "Carry on from a file or code").click();
  await page.getByLabel("Or paste your code").fill(handIn("David"));
  await expect(page.getByText("not a whole file or code")).toBeVisible();
  await page.locator("#file").setInputFiles(first);
  await pick(page, ["Moon", "Fish"]);
  await button(page, "Start").click();
  await call(element, "answer", "31");
  await toStep(page, 1);
  expect(await position(tower)).toBe(midway);
  await call(element, "answer", way.slice(3).join(" "));
  // The older file takes nothing back.
  await call(element, "resume", String(first.buffer));
  const second = await saved(page, "Hand in");
  await expect(page.getByText("Points: 3 of 4")).toBeVisible();

  const table = await context.newPage();
  await table.goto(fileUrl("class.html"));
  await deliver(table, [textFile("first.txt", first.buffer), second]);
  expect(await tableOf(table)).toEqual([expect.stringContaining("David")]);
  await expect(table.locator(".total b")).toHaveText(["3"]);
});

test("an edit keeps the answers that still fit, here and in `resume`, and gives back the others", async ({
  page,
  open,
}) => {
  const [puzzle, predict, , recipe] = TOWERS.steps;
  const before = { ...TOWERS, id: "7b" };
  const after = {
    ...before,
    steps: [{ explain: true, task: "What is hard?" }, recipe, { ...puzzle, task: "Go!" }, predict],
  };
  const element = await sitting(page, open, before);
  const edit = async (assignment) => {
    await assign(element, { code: codeOf(assignment, "ASSIGNMENT") });
    await assign(element, { pupil: "Ada" });
  };
  for (const [step, text] of [SEVEN, "1023", "It doubles."].entries()) {
    await assign(element, { step });
    await call(element, "answer", text);
  }
  const code = await call(element, "handIn");
  await edit(after);
  expect(await answersIn(element)).toEqual([undefined, undefined, SEVEN, "1023"]);
  await page.getByText("Earlier answers").click();
  await expect(page.getByText("It doubles.")).toBeVisible();
  await edit(before);
  expect(await answersIn(element)).toEqual([SEVEN, "1023", "It doubles.", undefined]);

  await edit(after);
  await assign(element, { pupil: "Ben" });
  await page.evaluate(() => localStorage.clear());
  await expect(call(element, "resume", "Hello")).rejects.toThrow("no hand-in");
  await expect(call(element, "resume", code.slice(0, -20))).rejects.toThrow("cut short");
  await expect(call(element, "resume", handIn("Cy"))).rejects.toThrow("another assignment");
  await expect(page.getByText("Ben")).toBeVisible();
  await call(element, "resume", code);
  expect(await answersIn(element)).toEqual([undefined, undefined, SEVEN, "1023"]);
  const [old, now] = [code, await call(element, "handIn")].map(decoded);
  expect([now.pupil, now.id, now.revision > old.revision]).toEqual(["Ada", old.id, true]);
});

test("released work, which holds no questions, follows an edit as far as is certain", async ({
  page,
  open,
}) => {
  const element = await sitting(page, open, TOWERS);
  const [key] = Object.keys(await items(page));
  const { assignment, ...work } = decoded(handIn("Ada"));
  work.steps[0].attempts[0].start = "3,2,1//";
  for (const [steps, answers] of [
    [TOWERS.steps, [SEVEN, "1023", "It doubles.", RECIPE]],
    [
      [{ puzzle: { disks: 2 } }, ...TOWERS.steps.slice(0, 1), TOWERS.steps[3]],
      [undefined, SEVEN, RECIPE],
    ],
  ]) {
    await assign(element, {
      code: codeOf({ ...TOWERS, id: key.split(":")[1], heading: "Mended", steps }, "ASSIGNMENT"),
    });
    await page.evaluate((item) => void Object.assign(localStorage, item), {
      [key]: JSON.stringify(work),
    });
    await assign(element, { pupil: "Ada" });
    expect(await answersIn(element)).toEqual(answers);
  }
  await page.getByText("Earlier answers").click();
  await expect(page.locator(".aside p")).toHaveText(["1023", "It doubles."]);
});

test("a preview saves the file that it names, and keeps nothing", async ({ page, open }) => {
  await open(elementOf(ESSAY, "preview"), SCRIPTS);
  await answer(page).fill("Trying");
  const { name, buffer } = await saved(page, "Hand in");
  await expect(page.getByText(name)).toBeVisible();
  expect(decoded(String(buffer))).toMatchObject({
    pupil: "Preview",
    steps: [{ answer: "Trying" }],
  });
  expect(await items(page)).toEqual({});
});

test("a file lets in one who forgot, with new pictures and the game from Show me", async ({
  page,
  open,
}) => {
  const towers = assignmentOf({ puzzle: { kind: "hanoi", disks: 3, goal: "C" } });
  await open(elementOf(towers), SCRIPTS);
  const [element, tower] = [page.locator("ionah-assignment"), page.locator("ionah-tower")];
  await begin(page, "Ada", ["Sun", "Cat"]);
  await button(page, "Show me").click();
  await call(tower, "pause");
  await call(tower, "seek", 1);
  await button(page, "Try it from here").click();
  await call(tower, "move", "AB");
  const midway = await position(tower);
  const code = await call(element, "handIn");
  const carryOn = async (pictures) => {
    await button(page, "Carry on from a file or code").click();
    await page.getByLabel("Or paste your code").fill(code);
    await pick(page, pictures);
    await button(page, "Start").click();
  };

  await assign(element, { pupil: "" });
  await carryOn(["Moon", "Key"]);
  await assign(element, { pupil: "" });
  await begin(page, "Ada", ["Moon", "Key"]);
  expect(await position(tower)).toBe(midway);

  await assign(element, { pupil: "" });
  await page.evaluate(() => localStorage.clear());
  await carryOn(["Moon", "Key"]);
  expect(await tower.evaluate(({ state }) => state)).toMatchObject({
    position: midway,
    helped: true,
  });
});
