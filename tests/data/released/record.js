// Stores things with a release in a real browser, and notes what that release shows of each.
// README.md says how to run it.

import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { assign, button, call, classicMoves } from "../../support/browser.js";
import { leanLaunchOptions } from "../../support/chromium.js";
import { codeOf, elementOf, RECIPE, SCRIPTS, saved } from "../../support/class.js";
import {
  assignmentShown,
  downloadShown,
  FOLDER,
  gameShown,
  onPlatform,
  openWith,
  storedItems,
  tableShown,
  workShown,
} from "../../support/released.js";
import { pageOf, serve } from "../../support/server.js";
import { rowsOf, SCRIPTS as STATION, show, started } from "../../support/station.js";

const [dist, release] = process.argv.slice(2);
const site = await serve(dist);
const browser = await chromium.launch(leanLaunchOptions);
const page = await browser.newPage({ locale: "en-GB", reducedMotion: "reduce" });
await page.clock.install({ time: new Date("2026-03-02T10:00") });

mkdirSync(FOLDER + release);
const write = (name, contents) => writeFileSync(`${FOLDER}${release}/${name}`, contents);
const note = (name, value) => write(`${name}.json`, `${JSON.stringify(value, null, 2)}\n`);
const fresh = (address) => openWith(page, site, {}, address);
const [tower, element] = [page.locator("ionah-tower"), page.locator("ionah-assignment")];
const play = async (moves) => {
  for (const move of moves.split(" ")) {
    await call(tower, "move", move);
    await page.clock.fastForward(20_000);
  }
};
const answer = async (step, text) => {
  await assign(element, { step });
  await call(element, "answer", text);
};

const games = [];
for (const [options, act] of [
  [
    `kind="magnetic" disks="3"`,
    async () => {
      await play("AB AB AC");
      await call(tower, "undo");
      await call(tower, "hint");
      await button(tower, "Start again").click();
      await play("AC AB CB");
    },
  ],
  [`disks="2"`, () => play("AB AC BC")],
  [
    `kind="hanoi" posts="4" scramble="9" seed="4"`,
    async () => call(tower, "move", await call(tower, "hint")),
  ],
  [
    `mode="watch" algorithm="classic" at="4"`,
    async () => {
      await button(tower, "Try it from here").click();
      await play("BA");
    },
  ],
]) {
  const html = `<ionah-tower ${options} remember="desk"></ionah-tower>`;
  const address = site.add(pageOf(html));
  await fresh(address);
  await gameShown(tower);
  await act();
  const [items, link] = [await storedItems(page), await call(tower, "share")];
  await openWith(page, site, items, address);
  games.push({ html, items, link, shown: await gameShown(tower) });
}
note(
  "games",
  games.map(({ link, ...game }) => game),
);

const links = games.map(({ link }) => link);
for (const options of [
  `kind="magnetic" sides="3" disks="2" lang="he" heading="A &amp;amp; B #1 +100%20 🗼" task="“Zähle” mit."`,
  `disks="4" start="4,1/3/2" goal="/2,1/4,3" routes="AB BA BC CA" help="none"`,
  `kind="magnetic" mode="watch" disks="64" algorithm="62" at="13235983813068437484"`,
]) {
  await fresh(site.add(pageOf(`<ionah-tower ${options}></ionah-tower>`)));
  await gameShown(tower);
  links.push(await call(tower, "share"));
}
const linked = [];
for (const link of links) {
  await fresh(`${site.origin}/ionah.html${link}`);
  linked.push({ link, shown: await gameShown(tower) });
}
note("links", linked);

const assignment = {
  version: 1,
  heading: `Türme & "Co" </script>`,
  lang: "en",
  steps: [
    { predict: { kind: "hanoi", disks: 3 }, task: "How many moves?" },
    { puzzle: { kind: "hanoi", disks: 3, help: "hints" }, task: "Move the tower." },
    { explain: true, task: "How do you know?" },
    { recipe: { kind: "ionah", disks: 4 } },
    { puzzle: { disks: 4, goal: "C", scramble: 9, seed: "pupil" } },
  ],
};
const code = codeOf(assignment, "ASSIGNMENT");
const html = `<ionah-assignment code="${code}"></ionah-assignment>`;
async function workThrough() {
  await answer(0, "6");
  await assign(element, { step: 1 });
  await play("AB AB BA");
  await call(tower, "undo");
  await call(tower, "hint");
  await button(element, "Start again").click();
  await play(classicMoves(3));
  await button(element, "Start again").click();
  await play("AC AB");
  await answer(0, "7 moves");
  await answer(2, "It doubles,\nand <b>one</b> more. 🗼");
  await answer(3, RECIPE);
  await assign(element, { step: 4 });
  await call(tower, "move", await call(tower, "hint"));
}

const address = site.add(pageOf(html, SCRIPTS));
await fresh(address);
await element.evaluate((it) => it.ready);
await assign(element, { pupil: "Zoë Lovelace" });
await workThrough();
const codes = [await call(element, "handIn")];
await assign(element, { pupil: "בן" });
await answer(0, "7");
await answer(1, classicMoves(3));
await answer(3, "n-1 x y; 1 x y; n-1 z y");
codes.push(await call(element, "handIn"));
const items = await storedItems(page);
const pupils = [];
for (const pupil of ["Zoë Lovelace", "בן"]) {
  await openWith(page, site, items, address);
  pupils.push(await workShown(page, pupil));
}
note("work", { html, items, shown: pupils });
note("hand-ins", { codes, shown: await tableShown(page, site, codes) });

const essay = Array.from({ length: 110 }, (_, at) =>
  createHash("sha256").update(`${at}`).digest("base64"),
).join(" ");
const suspended = [];
for (const [name, own, act] of [
  ["whole", html.replace(" code", " scorm code"), workThrough],
  [
    "cut",
    elementOf(
      {
        version: 1,
        steps: [{ puzzle: { disks: 10 } }, { puzzle: { disks: 3 } }, { explain: true }],
      },
      "scorm",
    ),
    async () => {
      await call(tower, "hint");
      await answer(0, classicMoves(10));
      await answer(1, "AC AB");
      await answer(2, essay);
    },
  ],
]) {
  await fresh(site.add(onPlatform(own, "", SCRIPTS)));
  await element.evaluate((it) => it.ready);
  await act();
  await page.clock.fastForward(5000);
  const data = await page.evaluate(() => cmi["cmi.suspend_data"]);
  await fresh(site.add(onPlatform(own, data, SCRIPTS)));
  const shown = await workShown(page);
  const score = await page.evaluate(() => cmi["cmi.core.score.raw"]);
  suspended.push({ name, html: own, data, shown, score });
}
note("suspend-data", suspended);

const stationHtml = `<ionah-station usage languages="en de"></ionah-station>`;
await fresh(site.add(pageOf(stationHtml, STATION)));
const station = await started(page);
for (const [lang, scene] of [
  ["en", "legend"],
  ["de", "film"],
  ["de", "why"],
]) {
  await show(station, { scene: "play", lang });
  await play("AB AC BC");
  await show(station, { scene });
  await page.clock.fastForward(10_000);
  await call(station, "reset");
  await page.clock.fastForward(9 * 3600_000);
}
note("usage", {
  html: stationHtml,
  items: await storedItems(page),
  shown: rowsOf(await call(station, "usageCsv")),
});

const field = (label) => page.getByLabel(label, { exact: true });
/** Without the scripts and styles, which no builder reads. */
const emptied = (file) =>
  file.replace(/(<(script|style)\b[^>]*>)(.*?)(?=<\/\2>)/gs, (whole, tag, _, text) =>
    text.length > 2000 && !tag.includes("json") ? tag : whole,
  );
const builders = {};

builders.exhibits = [];
for (const design of [
  "kind=magnetic&disks=4&bases=RBB&mode=watch&algorithm=100&speed=2&loop&kiosk&idle=30&lang=pl",
  "disks=4&start=4,1/3/2&goal=/2,1/4,3&routes=AB+BA+BC+CA&oldScramble=3&help=hints&remember=desk&address=school.example/maths",
]) {
  await fresh(`${site.origin}/builder.html#${design}`);
  await page.getByRole("textbox", { name: "Your title" }).fill("Year 7 & 100%20 “towers”.");
  await page.clock.fastForward(5000);
  const bookmark = new URL(page.url()).hash;
  await fresh(`${site.origin}/builder.html${bookmark}`);
  const shown = await downloadShown(page, "Download your exhibit", "ionah-tower");
  builders.exhibits.push({ bookmark, shown });
}

await fresh(`${site.origin}/assignment-builder.html#step=2&code=${encodeURIComponent(code)}`);
await page.locator(".making").getByRole("textbox", { name: "Task" }).fill("Move it, 100%20 of it.");
await page.clock.fastForward(5000);
builders.assignment = { bookmark: new URL(page.url()).hash, shown: await assignmentShown(page) };
write("assignment.html", emptied(String((await saved(page, "Download as one file")).buffer)));
const scorm = unzipSync((await saved(page, "SCORM package")).buffer);
const index = strToU8(emptied(strFromU8(scorm["index.html"])));
write("assignment.scorm.zip", zipSync({ ...scorm, "index.html": index }));

await fresh(`${site.origin}/station-builder.html`);
for (const drawer of ["Your own texts", "A QR code to take home", "Reset, sound and visitor"])
  await page.getByText(drawer).click();
await field("The museum’s name").fill(`Zoë's "Turm" <b>`);
const logo = `<svg xmlns="http://www.w3.org/2000/svg" width="90" height="30"><rect width="90" height="30" fill="red"/></svg>`;
await page
  .locator("#logo")
  .setInputFiles({ name: "logo.svg", mimeType: "image/svg+xml", buffer: Buffer.from(logo) });
await field("White behind the logo").check();
await field("Accent colour").fill("#123abc");
await page.getByRole("checkbox", { name: "Magnets" }).uncheck();
await button(page, "Move “83 moves” up").click();
await page.getByRole("checkbox", { name: "polski" }).check();
await page.getByRole("textbox", { name: "Welcome" }).fill(`</p> "$&" &amp;\n<!-- שלום`);
await field("Its address there").fill("museum.example/tower");
await field("Seconds without a touch until it resets").fill("45");
await field("Keep daily totals on the machine").check();
write("station.html", emptied(String((await saved(page, "Download the station")).buffer)));
builders.station = { shown: await downloadShown(page, "Download the station", "ionah-station") };
note("builders", builders);

await browser.close();
site.close();
