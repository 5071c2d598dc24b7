// Both modules come back whole from the form in which a script carries them.

import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { unpack } from "../../www/src/core/wasm-streams.ts";
import { pack } from "../../www/tools/pack.ts";
import { ROOT } from "../support/server.js";

test.each(["tower", "extras"])(
  "the %s module is unpacked byte for byte, and starts",
  async (name) => {
    const module = readFileSync(`${ROOT}www/wasm/${name}/ionah_bg.wasm`);
    const dealt = new Uint8Array(gunzipSync(await pack(module, "quick")));
    expect(module.equals(unpack(dealt.buffer))).toBe(true);
    const { ready } = await import(`../../www/src/core/${name}.ts`);
    await expect(ready).resolves.toBeUndefined();
  },
);
