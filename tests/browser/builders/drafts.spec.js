// The draft that the three builders share: no design takes anything from another.

import { button, expect, test } from "../../support/browser.js";
import { field, openBuilder, save, startFrom } from "../../support/builder.js";
import { fileUrl } from "../../support/server.js";

const LOGO = {
  name: "logo.svg",
  mimeType: "image/svg+xml",
  buffer: Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="90" height="30"/>'),
};
const MUSEUM = "The museum’s name";

test.use({ reducedMotion: "reduce" });

for (const [file, label] of [
  ["builder.html", "Your title"],
  ["station-builder.html", MUSEUM],
  ["assignment-builder.html", "Title"],
]) {
  test(`${file}: a bookmark opens as it was made, and Back leaves each design its text`, async ({
    page,
  }) => {
    const title = field(page, label);
    await page.goto(fileUrl(file));
    await title.fill("A & 100%25");
    const bookmark = await page.evaluate(() => location.href);
    if (file === "builder.html") await startFrom(page, "Four posts");
    await title.fill("B");
    await page.goto(bookmark);
    await expect(title).toHaveValue("A & 100%25");
    expect(page.url()).toBe(bookmark);
    await title.fill("A, later");
    await page.goBack();
    await expect(title).toHaveValue("B");
    await page.goForward();
    await expect(title).toHaveValue("A, later");

    const keys = await page.evaluate(() => {
      for (const key of Object.keys(sessionStorage)) sessionStorage.setItem(key, "{}");
      return Object.keys(sessionStorage);
    });
    expect(keys).toHaveLength(1);
    await page.goto(fileUrl(file));
    await title.fill("C");
    await page.goto(fileUrl(file));
    await expect(title).toHaveValue("C");
  });
}

test("Back undoes a station's file, logo and all, and a bookmark says where its logo is", async ({
  page,
  context,
}, info) => {
  const logo = page.locator("ionah-station > img");
  await page.goto(fileUrl("station-builder.html"));
  await field(page, MUSEUM).fill("Saved");
  const file = await save(page, "Download the station", info);
  await field(page, MUSEUM).fill("Unsaved");
  await page.locator("#logo").setInputFiles(LOGO);
  await expect(logo).toHaveCount(1);
  await page.locator("#open").setInputFiles(file);
  await expect(field(page, MUSEUM)).toHaveValue("Saved");
  await expect(logo).toHaveCount(0);
  await page.locator("#open-note").getByRole("button", { name: "Undo" }).click();
  await expect(field(page, MUSEUM)).toHaveValue("Unsaved");
  await page.goForward();
  await expect(logo).toHaveCount(0);
  await page.reload();
  await page.goBack();
  await expect(field(page, MUSEUM)).toHaveValue("Unsaved");
  await expect(logo).toHaveJSProperty("naturalWidth", 90);

  const other = await context.newPage();
  await other.goto(page.url());
  await expect(field(other, MUSEUM)).toHaveValue("Unsaved");
  await expect(other.getByText("The logo is not part of this address")).toBeVisible();
});

test("a browser that refuses to write its history loses nothing", async ({ page }) => {
  const preview = await openBuilder(page);
  // As Safari does after a hundred calls.
  await page.evaluate(() => {
    history.pushState = history.replaceState = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  await startFrom(page, "A first lesson");
  await field(page, "Your title").fill("Year 7");
  await expect(page).toHaveURL(/kind=hanoi.*heading=Year\+7/);
  await page.goBack();
  await expect(preview).toHaveAttribute("kind", "ionah");
  await expect(field(page, "Your title")).toHaveValue("Year 7");
});

test("a damaged address is named and left as it is", async ({ page }) => {
  const address = `${fileUrl("assignment-builder.html")}#code=IONAH-ASSIGNMENT.cut`;
  await page.goto(address);
  await expect(page.getByText("cut short or was changed")).toBeVisible();
  await expect(button(page, "Download as one file")).toBeEnabled();
  expect(page.url()).toBe(address);
});
