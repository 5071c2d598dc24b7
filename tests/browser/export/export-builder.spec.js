import { readFileSync } from "node:fs";
import { basename } from "node:path";
import {
  button,
  call,
  expect,
  expectAccessible,
  part,
  state,
  test,
} from "../../support/browser.js";
import { openBuilder, openDrawer, pick, save } from "../../support/builder.js";

const DRAWER = "Save a picture or a film";

test.use({ reducedMotion: "reduce" });

test("the builder saves pictures, and a film of the solution while nobody has played", async ({
  page,
}, testInfo) => {
  const tower = await openBuilder(page, { disks: 2, heading: "Two disks", speed: 8 });
  const before = await state(tower);
  await openDrawer(page, DRAWER);
  const film = await save(page, "MP4", testInfo);
  expect(basename(film)).toBe("two-disks.mp4");
  expect(readFileSync(film).toString("latin1", 4, 8)).toBe("ftyp");
  await expect(page.getByText("Saved as two-disks.mp4.")).toBeVisible();
  expect(await state(tower)).toEqual(before);

  await pick(page, "Size", "Upright");
  const png = readFileSync(await save(page, "PNG", testInfo));
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1080, 1920]);
  await pick(page, "Size", "1080p");
  const svg = readFileSync(await save(page, "SVG", testInfo), "utf8");
  expect(svg).toMatch(/^<svg[^>]* width="1920" height="1080"[^>]*><title>Two disks/);
});

test("a film shows its progress, can be cancelled, and says why there is none", async ({
  page,
}) => {
  await openBuilder(page, { kind: "magnetic", mode: "watch" });
  await openDrawer(page, DRAWER);
  await button(page, "GIF").click();
  const progress = page.getByRole("progressbar");
  await expect
    .poll(() => progress.evaluate((bar) => bar.value), { timeout: 30_000 })
    .toBeGreaterThan(0);
  await expect(button(page, "MP4")).toBeDisabled();
  await button(page, "Cancel").click();
  await expect(page.getByText("Cancelled.")).toBeVisible();
  await expect(progress).toHaveCount(0);
  await expect(button(page, "GIF")).toBeFocused();

  for (const [choices, words] of [
    ["disks=12", "more than 10 minutes"],
    ["kind=magnetic&bases=RRR", "no solution to show"],
  ]) {
    await page.evaluate((hash) => location.assign(`#${hash}`), choices);
    await expect(page.locator(".export [aria-live]")).toBeEmpty();
    await button(page, "MP4").click();
    await expect(page.locator(".export .warning")).toContainText(words);
  }
  await expectAccessible(page);
});

test("a film has the preview's speed and start, and its name and note are true of it", async ({
  page,
}, testInfo) => {
  // As in a browser with no H.264.
  await page.addInitScript(() => {
    const { isConfigSupported } = VideoEncoder;
    VideoEncoder.isConfigSupported = async (config) =>
      config.codec.startsWith("avc") ? { supported: false } : isConfigSupported(config);
  });
  const tower = await openBuilder(page, { disks: 3, mode: "watch", speed: 5, captions: false });
  // A small film is quick to make. The export's script is yet to bring the real function.
  await page.evaluate(() => {
    let film;
    Object.defineProperty(Ionah, "film", {
      get: () => (it, options) => film(it, { ...options, width: 64, height: 36 }),
      set: (real) => (film = real),
    });
  });
  await openDrawer(page, DRAWER);
  const film = async () => {
    const path = await save(page, "MP4", testInfo);
    const bytes = readFileSync(path);
    expect(bytes.includes("vp09")).toBe(true);
    const header = bytes.indexOf("mvhd");
    return [basename(path), bytes.readUInt32BE(header + 20) / bytes.readUInt32BE(header + 16)];
  };
  const lasting = (seconds) => expect.closeTo(1.5 + seconds + 2, 1);
  for (const _ of ["2×", "4×"]) await part(tower, "speed").click();
  expect(await film()).toEqual(["tower-of-ionah-3-7-moves.mp4", lasting(7 / 20)]);
  await expect(page.locator("#export-note")).toContainText("VP9");

  await call(tower, "seek", 4);
  await part(tower, "try").click();
  expect((await film())[0]).toBe("tower-of-ionah-3-3-moves.mp4");
  const hint = await call(tower, "hint");
  await call(tower, "move", hint.from + hint.to);
  expect(await film()).toEqual(["tower-of-ionah-3-1-move.mp4", lasting(1 / 5)]);
});
