// A movie's chapter bar and captions, and its export.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pageOf } from "../support/server.js";
import { inEachEngine } from "./engines.js";

inEachEngine({ width: 1024, height: 1000 }, (engine) => {
  const read = (expression) =>
    engine.driver.executeScript(
      `const tower = document.querySelector("ionah-tower"); const root = tower.shadowRoot; return ${expression}`,
    );
  const until = (expression) => engine.driver.wait(() => read(expression), 60_000, expression);
  const open = (attributes) =>
    engine.driver.get(
      engine.site.add(
        pageOf(`<ionah-tower kind="magnetic" mode="watch" ${attributes}></ionah-tower>`, [
          "ionah.js",
          "ionah-export.js",
        ]),
      ),
    );

  test("a tap on a chapter goes to its start, and the caption follows", async () => {
    await open("");
    const { x, y, width } = await until(
      `root?.querySelectorAll("[part=chapter]")[2]?.getBoundingClientRect().toJSON()`,
    );
    const middle = { x: Math.round(x + width / 2), y: Math.round(y + 4), duration: 0 };
    await engine.driver.actions({ async: true }).move(middle).press().release().perform();
    await until(`root.querySelector("[part=caption]").textContent.includes("Disk 5 is home")`);
    assert.equal(await read("tower.state.at"), "31");
  });

  test("pictures and a GIF decode, and an MP4 is made or refused by name", async () => {
    await open(`disks="2" speed="10"`);
    const made = (call, type) => `Ionah.${call}(tower, { type: "${type}", width: 320 })`;
    const decoded = `async (blob) => {
      const image = Object.assign(new Image(), { src: URL.createObjectURL(blob) });
      await image.decode();
      return image.naturalWidth;
    }`;
    for (const [call, type] of [
      ["picture", "image/svg+xml"],
      ["picture", "image/png"],
      ["film", "image/gif"],
    ]) {
      assert.equal(await read(`${made(call, type)}.then(${decoded})`), 320, type);
    }
    const video = `${made("film", "video/mp4")}.then((blob) => blob.slice(4, 8).text(), String)`;
    assert.match(await read(video), /^ftyp$|^NotSupportedError.*GIF/);
  });
});
