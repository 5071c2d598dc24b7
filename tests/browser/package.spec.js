// The npm package and the crate, as someone outside the checkout gets them.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { preview } from "vite";
import { ROOT } from "./server.js";
import { drag, drawn, expect, position, test } from "./support.js";

// Each of these builds; side by side they would also rewrite dist/ under each other.
test.describe.configure({ mode: "default" });

let scratch;
test.beforeAll(() => {
  scratch = mkdtempSync(join(tmpdir(), "ionah-"));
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

const APP = {
  "package.json": `{ "private": true, "type": "module" }`,
  "index.html": `<ionah-tower id="tower"></ionah-tower><ionah-counter for="tower"></ionah-counter><script type="module" src="main.ts"></script>`,
  "main.ts": `import { Puzzle, ready } from "ionah";
    import "ionah/figures";
    const tower = document.querySelector("ionah-tower")!;
    tower.disks = 3;
    tower.addEventListener("ionah-move", ({ detail }) => console.log(detail.move.disk, detail.state.position));
    ready.then(() => {
      const length: bigint = new Puzzle({ kind: "magnetic" }).solve("62").length;
      document.title = String(length);
    });
    // @ts-expect-error: the types are real
    tower.state?.nothing;`,
  "server.js": `import { Puzzle, ready } from "ionah";
    import "ionah/figures";
    await ready;
    console.log(new Puzzle({ disks: 64 }).distance());`,
};

const SOURCES = {
  tarball() {
    run(ROOT, "npm", "pack", "--pack-destination", scratch);
    const tarball = join(
      scratch,
      readdirSync(scratch).find((file) => file.endsWith(".tgz")),
    );
    run(ROOT, "publint", "run", "--strict", tarball);
    return tarball;
  },
  git: () => `git+file://${ROOT}`,
};

for (const [name, source] of Object.entries(SOURCES)) {
  test(`installed from a ${name} it type-checks, imports on a server and bundles`, async ({
    page,
  }) => {
    const app = project(name, APP);
    run(app, "npm", "install", source());
    for (const module of ["nodenext", "preserve"]) {
      run(app, "tsc", "--strict", "--noEmit", "--target", "es2022", "--module", module, "main.ts");
    }
    expect(run(app, "node", "server.js")).toContain("18446744073709551615n");
    run(app, "vite", "build");
    const server = await preview({ root: app, preview: { host: "127.0.0.1", port: 0 } });
    await page.goto(server.resolvedUrls.local[0]);
    await drawn(page);
    await drag(page.locator("ionah-tower"), "AC");
    expect([await position(page.locator("ionah-tower")), await page.title()]).toEqual([
      "3,2//1",
      "83",
    ]);
    expect(
      await page.locator("ionah-counter").evaluate((figure) => figure.shadowRoot !== null),
    ).toBe(true);
    await server.close();
  });
}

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
