import { readFile } from "node:fs/promises";
import { csvParseRows } from "d3-dsv";
import manifest from "../../../package.json" with { type: "json" };
import {
  assign,
  button,
  dataRows,
  downloadFrom,
  drag,
  expect,
  expectAccessible,
  heard,
  part,
  state,
  test,
} from "../../support/browser.js";
import { arrow, counted, openLab } from "../../support/lab.js";

const ALL_ROUTES = "AB AC BA BC CA CB";
const known = (sides, routes) =>
  dataRows("theory.tsv").find(
    (row) => row.sides === sides && row.posts === "3" && row.routes === routes,
  );
const firstTen = ({ counts }) =>
  counts
    .slice(0, 10)
    .map((count) => count ?? "none")
    .join();

async function saved(page, name) {
  const file = await downloadFrom(page, name);
  return (await readFile(await file.path(), "utf8")).trimEnd().split(/\r?\n/);
}

test.use({ reducedMotion: "reduce" });

test("three sides show their counts, law and growth, and leave with every digit", async ({
  page,
}) => {
  const requests = [];
  page.on("request", (request) => /^http/.test(request.url()) && requests.push(request.url()));
  const lab = await openLab(page);
  await button(lab, "3 sides").click();
  const { moves, moves_at_64: last } = known("3", ALL_ROUTES);
  expect(firstTen(await counted(lab))).toBe(moves);
  await expect(part(lab, "law")).toContainText(
    /proved for every height\s*S\(n\)=3S\(n−1\)−2S\(n−3\).*From n = 6.*S\(6\) = 3 × 91 − 2 × 15 = 243/s,
  );
  await expect(part(lab, "growth")).toContainText(
    /× 2\.732 .*1 \+ \\sqrt\{3\}.*x\^\{3\} - 3x\^\{2\} \+ 2/s,
  );
  await expect(part(lab, "table").locator("tr").last()).toContainText(
    BigInt(last).toLocaleString("en"),
  );
  const perDisk = await part(lab, "per-disk").locator("td").allTextContents();
  expect(perDisk.reduce((sum, text) => sum + Number(text.replace(",", "")), 0)).toBe(13379);

  const [headings, ...rows] = csvParseRows((await saved(page, "CSV")).join("\n"));
  expect([headings.length, rows.length, rows[63][1]]).toEqual([69, 64, last]);
  const [puzzle, made, link] = rows[0].slice(-3);
  expect(puzzle).toMatch(/from post A to post B or C, on 3 posts.*3 sides \(red, blue, yellow\)/);
  expect([made, link]).toEqual([
    `Ionah ${manifest.version}`,
    "lab.html#kind=magnetic&sides=3&bases=NNN&posts=3&routes=any&goal=BC",
  ]);
  for (const [, total, ...disks] of rows) {
    expect(disks.slice(0, -3).reduce((sum, count) => sum + BigInt(count), 0n)).toBe(BigInt(total));
  }
  const pairs = rows.map(([height, total]) => `${height} ${total}`);
  expect(await saved(page, "OEIS b-file")).toEqual([`# ${puzzle} ${made}: ${link}`, ...pairs]);
  const latex = (await saved(page, "LaTeX table")).join("\n");
  expect(latex).toContain("for every $n \\ge 6$: $S(n) = 3S(n-1) - 2S(n-3)$");
  expect(latex).toContain(`% ${made}: ${link}`);
  expect(latex).toContain(`32 & ${rows[31][1]} & 64 & ${last} \\\\`);
  await expect(lab.getByRole("link", { name: "Search the OEIS" })).toHaveAttribute(
    "href",
    `https://oeis.org/search?q=${moves}`,
  );
  await expectAccessible(page);
  expect(requests).toEqual([]);
});

test("arrows make the routes, the tower plays by them, and the address holds them", async ({
  page,
}) => {
  const lab = await openLab(page);
  await part(lab, "goal").first().click();
  await arrow(lab, "AC").click();
  await arrow(lab, "CB").press("Enter");
  expect(firstTen(await counted(lab))).toBe(known("1", "AB BA BC CA").moves);
  await part(lab, "count").first().click();
  const tower = part(lab, "tower");
  await drag(tower, "AC AB BC");
  expect(await heard(page, "refuse")).toMatchObject([{ reason: "route" }]);
  expect(await state(tower)).toMatchObject({ solved: true, moveCount: 2 });

  await page.reload();
  expect((await counted(lab)).rules.routes).toBe("AB BA BC CA");
  await expect(part(lab, "count").first()).toHaveAttribute("aria-pressed", "true");
  await page.goBack();
  await expect(arrow(lab, "CB")).toHaveAttribute("aria-pressed", "true");
  expect(firstTen(await counted(lab))).toBe(known("1", "AB BA BC CA CB").moves);

  for (const move of ["AB", "BA", "BC", "CA", "CB"]) await arrow(lab, move).click();
  await expect(part(lab, "law")).toContainText("No way with 1 disk");
  await expect(tower).toContainText("no solution");
});

test("each surprise is what its card says", async ({ page }) => {
  const lab = await openLab(page, "#kind=magnetic");
  const magnets = (await counted(lab)).counts.map(BigInt);
  const choose = async (name) => {
    const card = part(lab, "surprise").filter({ hasText: name });
    await card.click();
    await expect(card).toHaveAttribute("aria-pressed", "true");
    return (await counted(lab)).counts;
  };
  const slower = (await choose("Three sides")).flatMap((count, index) =>
    BigInt(count) > magnets[index] ? [index + 1] : [],
  );
  expect(slower).toEqual([2, 3, 4, 5, 6]);
  expect((await choose("never four")).slice(0, 5)).toEqual(["1", "6", "17", null, null]);
  await expect(part(lab, "law")).toContainText("No way with 4 disks");
  await choose("roundabout");
  await expect(part(lab, "growth")).toContainText("2.732");
  expect((await choose("One arrow less")).slice(0, 4)).toEqual(["1", "4", "11", "80"]);
  expect((await choose("grand tour"))[63]).toBe(`${3n ** 64n - 1n}`);
  expect((await choose("fourth post"))[63]).toBe("18433");
  await expect(part(lab, "law")).toContainText(/proved by Bousch.*A007664/s);
});

test("a search shows its progress, gives way to new rules, and gets no law from a few terms", async ({
  page,
}) => {
  const lab = await openLab(page, "#posts=4&routes=adjacent");
  await expect(part(lab, "law").getByRole("progressbar")).toBeVisible();
  await expect(button(lab, "CSV")).toBeDisabled();
  await assign(lab, { sides: 4, routes: "cyclic" });
  const { counts, law } = await counted(lab);
  expect([counts.length, law]).toEqual([8, null]);
  await expect(part(lab, "law")).toContainText("None that can be trusted");
  await expect(part(lab, "table")).toContainText("Exact to 8 disks, by a search");
});

test("as an element it follows its options, names a bad one and fits a phone", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await open(`<ionah-lab lang="de" bases="nnnr" routes="cyclic"></ionah-lab>`, [
    "ionah.js",
    "ionah-lab.js",
  ]);
  const lab = page.locator("ionah-lab");
  const rules = () => lab.evaluate((element) => element.state?.rules);
  await part(lab, "base").last().click();
  await part(lab, "base").last().click();
  expect(await rules()).toMatchObject({ sides: "2", posts: "4", bases: "NNNN" });
  await button(lab, "5").click();
  const sizes = await lab
    .locator(".rules button")
    .evaluateAll((all) =>
      all.map(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight)),
    );
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(44);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

  // The twenty arrows of five posts must not crowd each other, on a phone or a tablet.
  for (const width of [320, 620, 800]) {
    await page.setViewportSize({ width, height: 640 });
    expect((await lab.locator(".routes-diagram").boundingBox()).width).toBeGreaterThan(250);
  }

  await assign(lab, { routes: "AB BF" });
  await expect(lab).toContainText(`routes="AB BF": move 2, "BF", is not a move`);
  expect(await heard(page, "error")).toMatchObject([{ option: "routes", value: "AB BF" }]);
  await assign(lab, { routes: "1-2, 2-3" });
  expect(await rules()).toMatchObject({ routes: "AB BC" });
});

test("a choice changes no other, and an embedded lab keeps them for the tab", async ({
  page,
  open,
}) => {
  await open('<ionah-lab kind="ionah" posts="4"></ionah-lab>', ["ionah.js", "ionah-lab.js"]);
  const lab = page.locator("ionah-lab");
  const rules = () => lab.evaluate((element) => element.state.rules);
  await arrow(lab, "AD").click();
  expect(await rules()).toMatchObject({ goal: "BCD" });
  await button(part(lab, "rules"), "3").click();
  expect(await rules()).toMatchObject({ kind: "ionah", goal: "BC" });
  await part(lab, "sides").nth(1).click();
  await part(lab, "base").last().click();
  const chosen = await rules();
  expect(chosen).toMatchObject({ bases: "NNR", goal: "BC" });
  await drag(part(lab, "tower"), "AB");
  await lab.getByRole("slider").fill("4");

  await page.reload();
  await expect(part(lab, "per-disk").locator("tr")).toHaveCount(4);
  expect(await rules()).toEqual(chosen);
  await expect.poll(() => state(part(lab, "tower"))).toMatchObject({ moveCount: 1 });
});

test("options that change before the lab has started leave no stale event", async ({
  page,
  open,
}) => {
  await open("", ["ionah.js", "ionah-lab.js"]);
  await page.evaluate(() => {
    window.events = [];
    for (const [first, then] of [
      [{ sides: 9 }, { sides: 4 }],
      [{}, { posts: 4, sides: 2 }],
    ]) {
      const lab = Object.assign(document.createElement("ionah-lab"), first);
      for (const type of ["ionah-error", "ionah-counted"])
        lab.addEventListener(type, ({ detail }) => events.push([type, detail.state?.done]));
      document.body.append(lab);
      lab.state;
      Object.assign(lab, then);
    }
  });
  const done = ["ionah-counted", true];
  await expect.poll(() => page.evaluate(() => events)).toEqual([done, done]);
});

test("the atlas plays a tower at one press, whose law is proved and copies as LaTeX", async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  const lab = await openLab(page, "#atlas");
  await expect(part(lab, "atlas")).toContainText(/6,363 rule sets.* 232 can.* 27 sequences/);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  expect(await saved(page, "CSV")).toHaveLength(29);
  const card = lab.getByRole("button", { name: "1, 4, 11, 30, 83" });
  await card.dblclick();
  await expect(part(lab, "tower")).toBeInViewport({ ratio: 0.9 });
  expect((await counted(lab)).law).toMatchObject({ proved: true, oeis: "A183118" });

  const leading = part(lab, "law").locator(".math").nth(1);
  await expect(leading.locator("mfrac")).toHaveText("1033");
  await leading.click();
  await page.keyboard.press("ControlOrMeta+C");
  await page.evaluate(() => {
    addEventListener("paste", (event) => (window.pasted = event.clipboardData.getData("text")));
  });
  await page.keyboard.press("ControlOrMeta+V");
  expect((await page.evaluate(() => pasted)).trim()).toBe("S(n) \\sim \\frac{10}{33} \\cdot 3^n");

  const method = await lab.getByRole("link", { name: "The method" }).evaluate(({ href }) => href);
  expect(await readFile(new URL(method), "utf8")).toContain("Bellman");
  await page.goBack();
  await expect(card).toBeInViewport();
});

test("lab.html starts afresh after a bad link, and keeps its rules in another language", async ({
  page,
}) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const lab = await openLab(page, "?posts=9#sides=9");
  await button(lab, "Start afresh").click();
  await button(lab, "3 sides").click();
  await lab.getByRole("combobox").selectOption("de");
  await expect(lab.getByRole("link", { name: "Ionah" })).toHaveAttribute("href", "de.html");
  await button(lab, "Code kopieren").click();
  await expect(lab.getByText("Code kopiert")).toBeVisible();
  await button(lab, "4 Seiten").click();
  await page.keyboard.press("ControlOrMeta+V");
  await expect(button(lab, "3 Seiten")).toHaveAttribute("aria-pressed", "true");
  await page.reload();
  await expect(page).toHaveTitle("Turmlabor · Ionah");
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
});
