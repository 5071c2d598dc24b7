// A release's files and the crate, as someone outside the checkout gets them.

import { execFileSync } from "node:child_process";
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { preview } from "vite";
import { drag, drawn, expect, position, test } from "../../support/browser.js";
import { ROOT } from "../../support/server.js";

// Each of these keeps both cores busy.
test.describe.configure({ mode: "default" });

let scratch;
test.beforeAll(() => {
  scratch = mkdtempSync(join(tmpdir(), "ionah-"));
  // dist/ is fresh: `make test-package` builds first.
  run(ROOT, "make", "--assume-old=build", "release");
});
test.afterAll(() => rmSync(scratch, { recursive: true }));

function run(cwd, program, ...words) {
  try {
    return execFileSync(program, words, { cwd, encoding: "utf8", stdio: "pipe" });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

function project(name, files) {
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(scratch, name, file)), { recursive: true });
    writeFileSync(join(scratch, name, file), text);
  }
  return join(scratch, name);
}

const { exports, version } = JSON.parse(readFileSync(`${ROOT}package.json`, "utf8"));
const RELEASE = `${ROOT}release/`;
const TARBALL = `ionah-${version}.tgz`;
const ENTRIES = Object.keys(exports)
  .filter((entry) => exports[entry].types)
  .map((entry) => entry.replace(".", "ionah").replace("*", "pl"));
const IMPORTS = ENTRIES.map((entry) => `import "${entry}";`).join("\n");

const APP = {
  "package.json": `{ "private": true, "type": "module" }`,
  "index.html": `<ionah-tower id="tower"></ionah-tower><ionah-counter for="tower"></ionah-counter>
    <ionah-tower id="polish" lang="pl"></ionah-tower><ionah-lab></ionah-lab><ionah-station></ionah-station>
    <ionah-assignment><script type="application/json">{ "version": 1, "steps": [{ "explain": true, "task": "Why?" }] }</script></ionah-assignment>
    <script type="module" src="main.ts"></script>`,
  "main.ts": `${IMPORTS}
    import { Puzzle, ready } from "ionah";
    import { picture } from "ionah/export";
    const tower = document.querySelector("ionah-tower")!;
    const lab = document.querySelector("ionah-lab")!;
    const station = document.querySelector("ionah-station")!;
    const assignment = document.querySelector("ionah-assignment")!;
    tower.disks = 3;
    lab.sides = 3;
    tower.addEventListener("ionah-move", ({ detail }) => console.log(detail.move.disk, detail.state.position));
    const counted = new Promise((resolve) => lab.addEventListener("ionah-counted", resolve));
    Promise.all([ready, tower.ready, station.ready, assignment.ready, counted]).then(async () => {
      const length: bigint = new Puzzle({ kind: "magnetic" }).solve("62").length;
      const { type } = await picture(tower, { type: "image/svg+xml" });
      station.show({ scene: "why" });
      assignment.pupil = "Seat 4";
      assignment.answer("Because.");
      document.title = [length, type, lab.state?.counts[4], station.state?.scene, assignment.handIn().length > 20].join(" ");
    });
    // @ts-expect-error: the types are real
    tower.state?.nothing;`,
  "view.tsx": `${IMPORTS}
    export const view = (
      <main>
        <ionah-tower disks={4} sound onionah-solve={({ detail }) => detail.state.moveCount} />
        <ionah-counter for="tower" />
        <ionah-station scenes="play" />
        {/* @ts-expect-error: a flag is no number */}
        <ionah-tower sound={3} />
      </main>
    );`,
  "server.js": `${IMPORTS}
    import { Puzzle, ready } from "ionah";
    await ready;
    console.log(new Puzzle({ disks: 64 }).distance());`,
};

const SOURCES = {
  tarball() {
    run(ROOT, "publint", "run", "--strict", RELEASE + TARBALL);
    return [RELEASE + TARBALL];
  },
  // It builds everything again from nothing, which takes minutes.
  ...(process.env.SOAK && { git: () => ["--allow-git=all", `git+file://${ROOT}`] }),
};

for (const [name, source] of Object.entries(SOURCES)) {
  test(`installed from a ${name}, every entry type-checks, imports on a server and bundles`, async ({
    page,
  }) => {
    const app = project(name, APP);
    run(app, "npm", "install", "--no-audit", ...source());
    const check = (...words) =>
      run(app, "tsc", "--strict", "--noEmit", "--target", "es2022", ...words);
    for (const module of ["nodenext", "preserve"]) check("--module", module, "main.ts");
    // Only now: the types must also do without React's.
    symlinkSync(`${ROOT}node_modules/@types`, join(app, "node_modules/@types"));
    check("--module", "preserve", "--jsx", "react-jsx", "view.tsx");
    expect(run(app, "node", "server.js")).toContain("18446744073709551615n");

    run(app, "vite", "build");
    const server = await preview({ root: app, preview: { host: "127.0.0.1", port: 0 } });
    await page.goto(server.resolvedUrls.local[0]);
    await drawn(page);
    await drag(page.locator("#tower"), "AC");
    expect(await position(page.locator("#tower"))).toBe("3,2//1");
    await expect(page.locator("ionah-counter").locator("[part=heading]")).toBeAttached();
    await expect(page.locator("#polish").locator(".theme")).toHaveAttribute("lang", "pl");
    await expect(page).toHaveTitle("83 image/svg+xml 91 why true");
    await server.close();
  });
}

test("a release has three files, and its site runs where it is unpacked", async ({ page }) => {
  expect(readdirSync(RELEASE)).toEqual([TARBALL, "ionah-site.zip", "ionah-wordpress.zip"]);
  const site = project("site", unzipSync(readFileSync(`${RELEASE}ionah-site.zip`)));
  const filesIn = (folder) => readdirSync(folder, { recursive: true }).toSorted();
  expect(filesIn(`${site}/ionah`)).toEqual(filesIn(`${ROOT}site`));
  await page.goto(pathToFileURL(`${site}/ionah/index.html`).href);
  await drawn(page);
  const tower = page.locator("ionah-tower").first();
  expect(await tower.evaluate((element) => element.state)).toMatchObject({ moveCount: 0 });
});

test("the crate works as a git dependency", () => {
  const app = project("crate", {
    "Cargo.toml": `[package]\nname = "app"\nedition = "2024"\n[dependencies]\nionah = { git = "file://${ROOT}" }`,
    "src/main.rs": `use ionah::{rules::*, solve::*};
      fn main() {
        let puzzle = Puzzle::new(&Options { kind: "magnetic", ..Options::default() }).unwrap();
        print!("{}", Algorithm::Levy62.plan(&puzzle).unwrap().length());
      }`,
  });
  expect(run(app, "cargo", "run", "--quiet")).toBe("83");
});
