import { readFile } from "node:fs/promises";
import { defineConfig } from "vitest/config";
import { styles } from "./www/tools/bundle.ts";
import { pack } from "./www/tools/pack.ts";

/** Vite would take a name that ends in ".css" for a style sheet of its own. */
const AS_TEXT = ".as-text";

/** The imports of www/tools/types/assets.d.ts, as the build gives them. */
const assets = {
  name: "assets",
  enforce: "pre",
  async resolveId(source, importer) {
    if (source.endsWith(".css")) return (await this.resolve(source, importer)).id + AS_TEXT;
  },
  async load(id) {
    if (id.endsWith(AS_TEXT))
      return `export default ${JSON.stringify(await styles(id.replace(AS_TEXT, "")))}`;
    if (!id.endsWith(".wasm?packed")) return;
    const packed = await pack(await readFile(id.replace("?packed", "")), "quick");
    return `export default new Uint8Array(Buffer.from("${packed.toString("base64")}", "base64"))`;
  },
};

export default defineConfig({
  cacheDir: "target/vitest",
  plugins: [assets],
  test: {
    include: ["tests/unit/**/*.test.{js,ts}"],
    pool: "threads",
    reporters: ["dot"],
    // No test may depend on the machine's speed.
    testTimeout: 600_000,
  },
});
