import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import {
  button,
  classicMoves,
  drag,
  drawn,
  expect,
  state,
  status,
  test,
} from "../../support/browser.js";
import {
  field,
  menu,
  openBuilder,
  openDrawer,
  pick,
  save,
  startFrom,
  verdict,
} from "../../support/builder.js";
import { DIST, pageOf, ROOT } from "../../support/server.js";

const TITLE = `Éva's "Türme" </script><!-- <b>&amp; 100% #1+1 $& 🗼`;
const TASK = `</title></textarea><img src=x> Přesuň věž, s'il te plaît 👩‍🏫.`;

test.use({ reducedMotion: "reduce" });

test("a downloaded exhibit opens offline with its words, and is solved", async ({ page }, info) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await openBuilder(page);
  await startFrom(page, "A first lesson");
  await field(page, "Your title").fill(TITLE);
  await field(page, "Your task").fill(TASK);
  const file = await save(page, "Download your exhibit", info);
  expect(basename(file)).toMatch(/^eva-s-turme-[a-z\d-]+\.html$/);
  expect(requests.filter((url) => !/^(file|blob|data):/.test(url))).toEqual([]);

  requests.length = 0;
  await page.goto(pathToFileURL(file).href);
  await drawn(page);
  const tower = page.locator("ionah-tower");
  await expect(page).toHaveTitle(TITLE);
  await expect(status(tower)).toContainText(TITLE);
  await expect(status(tower)).toContainText(TASK);
  await expect(button(tower, "Hint")).toBeVisible();
  await expect(button(tower, "Show me")).toHaveCount(0);
  await drag(tower, "AC");
  await page.reload();
  await expect.poll(async () => (await state(tower))?.moveCount).toBe(1);
  await drag(tower, classicMoves(3).slice(3));
  await expect(status(tower)).toContainText("Solved in 7 moves!");
  expect(new Set(requests)).toEqual(new Set([pathToFileURL(file).href]));

  // Handing in, as docs/builder.md describes it.
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(tower, "Copy code").click();
  await expect(status(tower)).toContainText("Code copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).not.toContain("file:");
  await page.goto("about:blank");
  await page.goto(pathToFileURL(file).href);
  await drawn(page);
  expect((await state(tower)).moveCount).toBe(0);
  await page.keyboard.press("Control+V");
  await button(tower, "Replay").click();
  expect(await state(tower)).toMatchObject({ mode: "watch", length: "7" });
  await expect(status(tower)).toContainText(TITLE);
});

/** What an exhibit was told, and what it shows. */
async function showing(tower) {
  await expect(status(tower)).toBeVisible();
  const options = await tower.evaluate((element) =>
    Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value])),
  );
  return { options, state: await state(tower), words: await status(tower).textContent() };
}

test("the link and both snippets show what the preview showed", async ({ page, site }, info) => {
  const preview = await openBuilder(page, { heading: TITLE, task: TASK });
  await pick(page, "Tower", "Magnetic");
  await pick(page, "Posts", "4");
  await openDrawer(page, "Rules");
  await pick(page, "A disk may move", "Next door");
  await menu(page, "Post D").selectOption("Blue");
  await openDrawer(page, "Start and goal");
  await pick(page, "Start", "Scramble");
  await button(page, "Another").click();
  await openDrawer(page, "Help, language and look");
  await menu(page, "Language").selectOption("cs");
  await pick(page, "Colours", "Dark");
  await page.getByRole("checkbox", { name: "Sound" }).check();
  await expect(verdict(page)).toContainText("12 moves");

  // Only the files that the builder hands out are in this folder.
  await openDrawer(page, "put it on a website");
  for (const name of ["ionah.js", "ionah.html"]) {
    site.add(readFileSync(await save(page, name, info), "utf8"), {}, `class%207/${name}`);
  }
  await field(page, "The address of that folder").fill(` ${site.origin}/class 7 `);
  const previewed = await showing(preview);
  // Only the teacher's own tries are not kept.
  expect(previewed.options.forget).toBe("");
  delete previewed.options.forget;
  expect(previewed.options).toMatchObject({ bases: "NNNB", heading: TITLE, task: TASK });
  expect(previewed.options.seed).toMatch(/^\d+$/);
  const link = await field(page, "Link").inputValue();
  const lines = await field(page, "Two lines for your page").inputValue();
  const frame = await field(page, "A frame, where scripts are not allowed").inputValue();
  expect(lines.split("\n")).toHaveLength(2);

  await page.goto(link);
  expect(await showing(page.locator("ionah-tower"))).toEqual(previewed);
  await page.goto(site.add(pageOf(lines, [])));
  expect(await showing(page.locator("ionah-tower"))).toEqual(previewed);
  await page.goto(site.add(pageOf(frame, [])));
  expect(await showing(page.frameLocator("iframe").locator("ionah-tower"))).toEqual(previewed);
  await expect(page.locator("iframe")).toHaveAttribute("title", TITLE);
});

test("both snippets survive a page that is not UTF-8", async ({ page, site }) => {
  const heading = "Türme · Věž · Башня · מגדל · برج · 塔 🗼";
  await openBuilder(page, { heading, address: site.origin });
  const lines = await field(page, "Two lines for your page").inputValue();
  const frame = await field(page, "A frame, where scripts are not allowed").inputValue();
  const old = { "content-type": "text/html; charset=windows-1252" };
  await page.goto(site.add(pageOf(lines + frame, []), old));
  expect(await page.evaluate(() => document.characterSet)).toBe("windows-1252");
  await expect(status(page.locator("ionah-tower"))).toContainText(heading);
  await expect(status(page.frameLocator("iframe").locator("ionah-tower"))).toContainText(heading);
  await expect(page.locator("iframe")).toHaveAttribute("title", heading);
});

test("a link that is too long for Google Classroom is said to be", async ({ page }) => {
  await openBuilder(page, { heading: "塔".repeat(200), task: "x", address: "school.example" });
  const room = 2024 - (await field(page, "Link").inputValue()).length;
  await field(page, "Your task").fill("x".repeat(room + 2));
  await expect(page.getByText("2,025 characters, and Google Classroom")).toBeVisible();
  await field(page, "Your task").fill("x".repeat(room + 1));
  await expect(page.getByText("Google Classroom")).toHaveCount(0);
});

test("the address is read kindly, or its fault is named", async ({ page }) => {
  await openBuilder(page);
  await openDrawer(page, "put it on a website");
  const [address, link] = [field(page, "The address of that folder"), field(page, "Link")];
  await expect(link).toHaveCount(0);
  await address.fill("<School.Example / year 7/index.html>");
  await expect(link).toHaveValue(/^https:\/\/school\.example\/year%207\/ionah\.html#/);
  await address.fill("C:\\Users\\me\\maths");
  await expect(address).toHaveAccessibleDescription(/folder on a computer/);
  await expect(address).toHaveValue("C:\\Users\\me\\maths");
  await expect(link).toHaveCount(0);
});

test("on the web it offers its own folder, and copies", async ({ page, site, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(`${site.origin}/builder.html#disks=4`);
  await openDrawer(page, "put it on a website");
  await button(page, "Copy: Link").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(page).toHaveURL(/\/ionah\.html#/);
  await expect(status(page.locator("ionah-tower"))).toContainText("fewest possible: 15");
});

test("where copying is forbidden, the text is selected instead", async ({ page, site }) => {
  const forbidding = { "permissions-policy": "clipboard-write=()" };
  await page.goto(site.add(readFileSync(`${DIST}builder.html`, "utf8"), forbidding));
  await openDrawer(page, "put it on a website");
  await button(page, "Copy: Link").click();
  await expect(page.getByText("copy it yourself")).toBeVisible();
  const link = field(page, "Link");
  await expect(link).toBeFocused();
  const selected = await link.evaluate((box) => box.selectionEnd - box.selectionStart);
  expect(selected).toBe((await link.inputValue()).length);
});

test("a download is named after its title, and carries its own language only", async ({
  page,
}, info) => {
  await openBuilder(page, {
    heading: "Ханойская башня: 7-й класс",
    lang: "pl",
    remember: "",
    address: "school.example",
  });
  const file = await save(page, "Download your exhibit", info);
  expect(basename(file)).toBe("ханойская-башня-7-й-класс.html");
  const text = readFileSync(file, "utf8");
  const added = (name) =>
    [...name.matchAll(/^Ionah\.registerLanguage\("(\w+)"/gm)].map(([, tag]) => tag);
  for (const name of ["ionah", "lab", "station"]) {
    expect(added(readFileSync(`${DIST}${name}.html`, "utf8")).sort(), name).toEqual(
      readdirSync(`${ROOT}www/languages`).filter((tag) => tag !== "en"),
    );
  }
  expect(added(text)).toEqual(["pl"]);
  await expect(page.locator("#scriptSnippet")).toHaveValue(/ionah\.js".*languages\.js"/);
  expect(added(readFileSync(await save(page, "languages.js", info), "utf8"))).toContain("pl");
  expect(text).toMatch(/<ionah-tower [^>]*remember="exhibit-\w+"/);
  expect(text).toContain("Permission is hereby granted");
  expect(text).not.toContain("Turm von Ionah");
  expect(statSync(file).size).toBeLessThan(statSync(`${DIST}ionah.html`).size);
});

test("what a builder hands out comes when it is asked for, and again after a failure", async ({
  page,
  site,
}, info) => {
  const asked = [];
  page.on("request", (request) => asked.push(basename(request.url())));
  await page.goto(`${site.origin}/builder.html`);
  await drawn(page);
  expect(asked.sort()).toEqual(["builder.css", "builder.html", "builder.js"]);
  await page.route("**/builder-files/*", (route) => route.abort(), { times: 1 });
  await page.getByRole("button", { name: "Download your exhibit" }).press("Enter");
  await expect(page.locator("#download-note")).toContainText("Nothing was saved");
  const file = await save(page, "Download your exhibit", info);
  expect(readFileSync(file, "utf8")).toContain("<ionah-tower");
});

test("with no help, nothing that is handed out has the count", async ({ page }, info) => {
  const address = "school.example";
  await openBuilder(page, { disks: 3, routes: "adjacent", address });
  await expect(page).toHaveTitle(/26 moves/);
  for (const [choices, count] of [
    [{ disks: 3, routes: "adjacent" }, /26/],
    [{ disks: 5, scramble: 19, seed: 4 }, /19/],
  ]) {
    const preview = await openBuilder(page, { ...choices, help: "none", address });
    await expect(verdict(page)).toContainText(count);
    const puzzle = await preview.evaluate((tower) => tower.puzzle);
    for (const id of ["link", "scriptSnippet", "frameSnippet"])
      expect(await page.locator(`#${id}`).inputValue()).not.toMatch(count);
    const path = await save(page, "Download your exhibit", info);
    expect(basename(path)).toBe(`tower-of-ionah-${choices.disks}.html`);
    await page.goto(`file://${path}`);
    await drawn(page);
    await expect(page).toHaveTitle(`Tower of Ionah ${choices.disks}`);
    const tower = page.locator("ionah-tower");
    expect(await tower.evaluate((it) => it.outerHTML + it.share())).not.toMatch(/scramble/);
    expect(await tower.evaluate((it) => it.puzzle)).toEqual(puzzle);
  }
});
