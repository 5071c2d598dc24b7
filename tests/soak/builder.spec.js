// A teacher who presses anything, and leaves at any moment. Short here; `make soak` runs the same at full length.

import { drawn, expect, test } from "../support/browser.js";
import { field, openBuilder, save } from "../support/builder.js";
import { dice } from "../support/dice.js";

const STEPS = process.env.SOAK ? 5000 : 120;
const LEAVINGS = process.env.SOAK ? 240 : 6;
const SEED = Number(process.env.FUZZ_SEED ?? 22);

/** Uses one control, and returns what the page then shows. Runs in the page. */
async function press([which, how]) {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const controls = all(
    ".gallery button, .tray :is(button, input), .fields :is(select, [type=radio], [type=checkbox])",
  );
  const control = controls[Math.floor(which * controls.length)];
  if (control.matches("select")) {
    // Low towers, whose searches end at once.
    control.selectedIndex = Math.floor(how * Math.min(control.length, 5));
    control.dispatchEvent(new Event("change"));
  } else if (control.matches("[type=range]")) {
    control.value = Math.round(how * control.max);
    control.dispatchEvent(new Event("input"));
  } else control.click();
  const tower = document.querySelector("ionah-tower");
  const { state } = tower;
  await new Promise((resolve) => setTimeout(resolve));

  if (!state) return { refused: all(".verdict.warning").length > 0 };
  const link = new URL(document.querySelector("#link").value);
  const linked = Object.fromEntries(new URLSearchParams(link.hash.slice(1)));
  const said = /shortest way takes ([\d,]+)/.exec(all(".verdict")[0].textContent)?.[1];
  const copy = Object.assign(document.createElement("ionah-tower"), linked, { remember: null });
  return {
    heading: tower.heading,
    puzzles: [tower.puzzle, copy.puzzle],
    counts: said && [said.replaceAll(",", ""), String(new Ionah.Puzzle(tower.puzzle).distance())],
  };
}

test("whatever is pressed, the title stays, and preview, count and link agree", async ({
  page,
}) => {
  if (process.env.SOAK) test.setTimeout(0);
  await openBuilder(page, { disks: "3", start: "3/2/1", address: "school.example" });
  await field(page, "Your title").fill("Year 7");
  const { random } = dice(62);
  let counted = 0;
  for (let step = 0; step < STEPS; step++) {
    const { refused, heading, puzzles, counts } = await page.evaluate(press, [random(), random()]);
    expect(refused, page.url()).not.toBe(false);
    if (refused) continue;
    expect([heading, puzzles[0], counts?.[0]], page.url()).toEqual([
      "Year 7",
      puzzles[1],
      counts?.[1],
    ]);
    if (counts) counted++;
  }
  expect(counted).toBeGreaterThan(STEPS / 4);
});

/** Types into one field, or uses one control. Runs in the page. */
function meddle([which, how, words]) {
  const controls = document.querySelectorAll(
    ".gallery .point, .scenes button, main :is(select, textarea:not([readonly]), input:not([type=file], [type=range]))",
  );
  const control = controls[Math.floor(which * controls.length)];
  if (control.matches("button, [type=radio], [type=checkbox]")) return control.click();
  if (control.matches("select")) control.selectedIndex = how * Math.min(control.length, 5);
  else if (control.type === "color") control.value = `#12${Math.floor(1000 + how * 9000)}`;
  else control.value = control.inputMode ? String(Math.ceil(how * 9)) : words;
  control.dispatchEvent(new Event(control.matches("select") ? "change" : "input"));
}

/** Every field, and what the preview is made of. Runs in the page. */
function onScreen() {
  const preview = document.querySelector("main :is(ionah-tower, ionah-station)");
  if (!preview) return undefined;
  const fields = document.querySelectorAll("select, textarea, input:not([type=file])");
  return {
    fields: [...fields].map(
      (it) => `${it.labels[0]?.firstElementChild?.textContent}: ${it.value} ${it.checked}`,
    ),
    options: Object.fromEntries([...preview.attributes].map(({ name, value }) => [name, value])),
    texts: [...preview.querySelectorAll("p")].map((it) => it.outerHTML),
    logo: preview.querySelector("img")?.src,
  };
}

const WORDS = ["Year 7", " ", "&", "%25", "#", "=", "+", ".", "„", "塔", "<b>", "a.example/"];

for (const file of ["builder.html", "station-builder.html"]) {
  test(`${file}: whatever was on screen is there after a reload, Back or a second tab`, async ({
    page,
    context,
    site,
  }, info) => {
    if (process.env.SOAK) test.setTimeout(0);
    const { random, below, text } = dice(SEED);
    const isStation = file === "station-builder.html";
    const seen = (tab = page) => tab.evaluate(onScreen);
    const expectSeen = (wanted, why, tab = page) =>
      expect.poll(() => seen(tab), { message: why, intervals: [50] }).toEqual(wanted);
    // A builder writes its address as it starts, which a Back made meanwhile would take for its own end.
    const started = () => expect(page.getByRole("main")).toBeVisible();
    const reload = () => page.reload().then(started);
    const toTab = async (name) => {
      await page.locator(`nav a[href^="${name}"]`).click();
      await page.waitForURL(({ pathname }) => pathname === `/${name}`);
      await started();
    };
    const otherTab = () => toTab(isStation ? "builder.html" : "station-builder.html");
    const act = async () => {
      for (let count = 3 + below(10); count > 0; count--)
        await page.evaluate(meddle, [random(), random(), text(WORDS, 5)]);
      if (!isStation || below(2)) return;
      const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${1 + below(1e6)}" height="9"/>`;
      const buffer = Buffer.from(svg);
      await page
        .locator("#logo")
        .setInputFiles({ name: "a.svg", mimeType: "image/svg+xml", buffer });
      await expect.poll(async () => (await seen()).logo).toContain(buffer.toString("base64"));
    };

    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.goto(`${site.origin}/${file}#disks=3`);
    await started();
    const saved = isStation && (await save(page, "Download the station", info));
    const leavings = Object.entries({
      reload,
      async "another of the builder's tabs, and Back"() {
        await otherTab();
        await page.goBack();
      },
      async "another of the builder's tabs, and its link back"() {
        await otherTab();
        await toTab(file);
      },
      async "Back, a reload and Forward"() {
        if (!(await page.evaluate(() => navigation.canGoBack))) return;
        await page.goBack();
        await started();
        await drawn(page);
        const earlier = await seen();
        await reload();
        if (page.url().includes(`/${file}`)) await expectSeen(earlier, "after Back and a reload");
        await page.goForward();
      },
      async "another design, and Back"() {
        const address = page.url();
        if (saved) await page.locator("#open").setInputFiles(saved);
        else await page.goto(`${site.origin}/${file}#disks=2&heading=Other`);
        await expect(page).not.toHaveURL(address);
        await reload();
        await page.goBack();
      },
      async "a second tab"(before) {
        const [other] = await Promise.all([
          context.waitForEvent("page"),
          page.evaluate(() => void open(location.href)),
        ]);
        await other.waitForLoadState();
        await expectSeen(before, "in the second tab", other);
        await other.evaluate(meddle, [random(), random(), "Theirs"]);
        await other.close();
        await reload();
      },
    });
    for (let count = 0; count < LEAVINGS; count++) {
      await act();
      const before = await seen();
      // Each comes once, and then they come by chance.
      const [why, leave] = leavings[count] ?? leavings[below(leavings.length)];
      await leave(before);
      await expectSeen(before, `${why}, at ${count}`);
    }
  });
}
