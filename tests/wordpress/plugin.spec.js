// The plugin and the frame recipe on a real WordPress. Each test builds on the site as the last left it.

import {
  test as base,
  button,
  classicMoves,
  drag,
  drawn,
  expect,
  state,
  status,
} from "../support/browser.js";
import { field, openBuilder, openDrawer } from "../support/builder.js";
import { leanLaunchOptions } from "../support/chromium.js";
import { DIST } from "../support/server.js";
import { withWordPress } from "./server.js";

const HEADING = `Éva's "Türme" [ionah] <b>&amp; 100%5B \\0 塔 🗼`;
const TASK = `</ionah-tower><img src=x> --> 2*3*4 _a_ \`b\`\u00a0?\n\n[gallery] a < b & c`;

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern
  wordpress: [({}, use) => withWordPress(use), { scope: "worker", timeout: 300_000 }],
  baseURL: ({ wordpress }, use) => use(wordpress.origin),
  /** A warning from the plugin's PHP fails the test. */
  page: async ({ page, wordpress }, use) => {
    await use(page);
    expect(wordpress.log()).not.toContain("plugins/ionah");
  },
});
test.describe.configure({ mode: "serial" });
test.use({
  viewport: { width: 1280, height: 900 },
  launchOptions: {
    ...leanLaunchOptions,
    args: [...leanLaunchOptions.args, "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  },
});

async function logIn(page, role) {
  await page.request.post("/wp-login.php", { form: { log: role, pwd: role }, maxRedirects: 0 });
}

/** Through the REST API, which filters what a role may save as the editor's own saving does. */
async function publish(page, content) {
  const nonce = await (await page.request.get("/wp-admin/admin-ajax.php?action=rest-nonce")).text();
  const answer = await page.request.post("/?rest_route=/wp/v2/posts", {
    headers: { "x-wp-nonce": nonce },
    data: { title: "A post", status: "publish", content },
  });
  return (await answer.json()).link;
}

/** Opens a page as a visitor, who asks no other host. Returns the plugin's files that it loaded. */
async function visit(page, address) {
  await page.context().clearCookies();
  await page.goto("about:blank");
  const requests = [];
  page.on("request", (request) => requests.push(new URL(request.url())));
  await page.goto(address);
  await drawn(page);
  const hosts = requests.filter((url) => /^http/.test(url.protocol)).map((url) => url.host);
  expect(new Set(hosts)).toEqual(new Set([new URL(page.url()).host]));
  return requests.flatMap((url) => url.pathname.match(/(?<=plugins\/ionah\/).*/) ?? []).toSorted();
}

async function expectInColumn(page, locator) {
  const text = await page.locator(".entry-content > p").first().boundingBox();
  const { x, width } = await locator.boundingBox();
  expect(x).toBeCloseTo(text.x, 0);
  expect(width).toBeCloseTo(text.width, 0);
}

async function expectWords(tower) {
  await expect(tower).toHaveAttribute("heading", HEADING);
  await expect(tower).toHaveAttribute("task", TASK);
  await expect(status(tower)).toContainText(HEADING);
}

async function fromBuilder(page, options, label, address = "") {
  await openBuilder(page, options);
  await openDrawer(page, "put it on a website");
  await field(page, "The address of that folder").fill(address);
  return field(page, label).inputValue();
}

test("an administrator installs the ZIP, and a page with no tower loads none of it", async ({
  page,
}) => {
  await logIn(page, "administrator");
  await page.goto("/wp-admin/plugin-install.php?tab=upload");
  await page.locator("#pluginzip").setInputFiles(`${DIST}ionah-wordpress.zip`);
  await button(page, "Install Now").click();
  await page.getByRole("link", { name: "Activate Plugin" }).click();
  await expect(page.getByText("Plugin activated.")).toBeVisible();
  expect(await visit(page, "/?p=1")).toEqual([]);
});

test("an author publishes a tower and a film, edits them again, and a visitor plays", async ({
  page,
  context,
}, info) => {
  const film = { kind: "magnetic", mode: "watch", autoplay: "", heading: HEADING, task: TASK };
  const shortcode = await fromBuilder(page, film, "A shortcode for WordPress");
  await logIn(page, "author");
  await page.goto("/wp-admin/post-new.php");
  await page.getByRole("textbox", { name: "Add title" }).fill("Towers");
  await button(page, "Add default block").click();
  await page.keyboard.type("Try it.\n/ionah");
  await page.getByRole("option", { name: "Ionah" }).click();
  const towers = page.locator("ionah-tower");
  const [tower, movie] = [towers.first(), towers.nth(1)];
  await page.getByRole("combobox", { name: "Tower" }).selectOption("Tower of Hanoi");
  await page.getByRole("spinbutton", { name: "Disks" }).fill("4");
  await page.getByLabel("Your title").fill(HEADING);
  await page.getByLabel("Your task").fill(TASK);
  await expectWords(tower);
  await expect(status(tower)).toContainText("fewest possible: 15");
  await page.screenshot({ path: info.outputPath("editor.png") });

  // A pasted shortcode becomes a block.
  await context.grantPermissions(["clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), shortcode);
  await page.getByRole("document", { name: "Block: Ionah" }).press("Enter");
  await expect(page.getByRole("document", { name: /^Empty block/ })).toBeFocused();
  await page.keyboard.press("ControlOrMeta+V");
  await expectWords(movie);
  await page.getByRole("checkbox", { name: "Starts by itself" }).uncheck();
  await field(page, "lang").fill("en-GB");
  await expect(movie).toHaveAttribute("lang", "en-GB");
  await button(page, "Publish").click();
  await button(page.getByRole("region", { name: "Editor publish" }), "Publish").click();
  await expect(page.getByText("is now live.")).toBeVisible();
  const address = await page.getByLabel("Post address").inputValue();

  await page.goto(`/wp-admin/post.php?action=edit&post=${new URL(address).searchParams.get("p")}`);
  await expectWords(movie);
  await page.getByRole("document", { name: "Block: Ionah" }).first().click();
  await expect(page.getByLabel("Your task")).toHaveValue(TASK);
  await page.getByRole("spinbutton", { name: "Disks" }).fill("3");
  await button(page, "Update").click();
  await expect(page.locator(".components-snackbar", { hasText: "Post updated." })).toBeVisible();
  // This view puts the post in a frame.
  await button(page, "Preview").click();
  await page.getByRole("menuitem", { name: "Tablet" }).click();
  await expectWords(page.frameLocator("[name=editor-canvas]").locator("ionah-tower").first());

  expect(await visit(page, address)).toEqual(["ionah.js"]);
  await expect(towers).toHaveCount(2);
  for (const one of [tower, movie]) {
    await expectWords(one);
    await expectInColumn(page, one);
  }
  expect(await state(movie)).toMatchObject({ mode: "watch", length: "83", playing: false });
  await drag(tower, classicMoves(3));
  await expect(status(tower)).toContainText("Solved in 7 moves!");
  await page.screenshot({ path: info.outputPath("desktop.png"), fullPage: true });
  await page.setViewportSize({ width: 360, height: 740 });
  await expectInColumn(page, tower);
  await page.screenshot({ path: info.outputPath("phone.png"), fullPage: true });
});

test("shortcodes keep their words, take only options, and name what is none", async ({ page }) => {
  const words = { heading: HEADING, task: TASK, lang: "ja" };
  const built = await fromBuilder(page, words, "A shortcode for WordPress");
  await logIn(page, "author");
  const typed = [
    `[ionah kind="magnetic" mode="watch" autoplay]`,
    "[ionah]",
    `[ionah KIND=“hanoi” heading='50% of "Q & A"' dsiks=3 onclick="go()" kiosk=off]`,
  ];
  const address = await publish(page, ["Four towers.", built, ...typed].join("\n\n"));
  await page.goto(address);
  await expect(page.getByText("Ionah has no such option: dsiks, onclick")).toBeVisible();

  expect(await visit(page, address)).toEqual(["ionah.js", "languages.js"]);
  await expect(page.getByText("no such option")).toHaveCount(0);
  const [japanese, film, plain, loose] = await page.locator("ionah-tower").all();
  await expectWords(japanese);
  await expect(japanese.locator(".theme")).toHaveAttribute("lang", "ja");
  await expectInColumn(page, plain);
  expect(await state(plain)).toMatchObject({ mode: "play", position: "5,4,3,2,1//" });
  await expect(film).toHaveAttribute("autoplay", "");
  expect(await state(film)).toMatchObject({ mode: "watch", length: "83" });
  expect(await loose.evaluate((element) => element.outerHTML)).toBe(
    `<ionah-tower kind="hanoi" heading="50% of &quot;Q &amp; A&quot;" kiosk="off"></ionah-tower>`,
  );
});

test("a kiosk fills its own page, and not a list of posts", async ({ page }) => {
  await logIn(page, "author");
  const address = await publish(page, `[ionah heading="Foyer" kiosk]`);
  expect(await (await page.request.get(address)).text()).toContain(`heading="Foyer" kiosk="">`);
  // The theme's lists show excerpts, but the feed has whole posts.
  expect(await (await page.request.get("/?feed=rss2")).text()).toContain(`heading="Foyer">`);
});

test("without the plugin, an editor uploads ionah.html and frames it", async ({ page }) => {
  await logIn(page, "editor");
  await page.goto("/wp-admin/media-new.php?browser-uploader");
  await page.locator("#async-upload").setInputFiles(`${DIST}ionah.html`);
  await page.locator("#html-upload").click();
  await page.waitForURL(/upload\.php/);
  const [{ source_url }] = await (await page.request.get("/?rest_route=/wp/v2/media")).json();
  const label = "A frame, where scripts are not allowed";
  const frame = await fromBuilder(page, { disks: "2" }, label, source_url);
  const content = `<p>Try it.</p><!-- wp:html -->${frame}<!-- /wp:html -->`;
  expect(await visit(page, await publish(page, content))).toEqual([]);
  await expectInColumn(page, page.locator("iframe"));
  const tower = page.frameLocator("iframe").locator("ionah-tower");
  await drag(tower, classicMoves(2));
  await expect(status(tower)).toContainText("Solved in 3 moves!");
});

test("a tower speaks the site's language", async ({ page }) => {
  await logIn(page, "administrator");
  const address = await publish(page, "<!-- wp:ionah/tower /-->");
  await page.goto("/wp-admin/options-general.php");
  await page.getByLabel("Site Language").selectOption("pl_PL");
  await button(page, "Save Changes").click();
  await expect(page.locator("html")).toHaveAttribute("lang", "pl-PL");
  await visit(page, address);
  await expect(button(page.locator("ionah-tower"), "Cofnij")).toBeVisible();
});
