// From the builder's link, through a pupil's hand-in, to the class table.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Key } from "selenium-webdriver";
import { handIn, zipOf } from "../support/hand-ins.js";
import { inEachEngine } from "./engines.js";

inEachEngine({ width: 1100, height: 900 }, (engine) => {
  const until = (expression) =>
    engine.driver.wait(
      () =>
        engine.driver.executeScript(
          `const root = document.querySelector("ionah-assignment")?.shadowRoot ?? document;
          const tower = root.querySelector("ionah-tower"); return ${expression}`,
        ),
      60_000,
      expression,
    );
  const middle = async (element) => {
    await until(`${element} && (${element}.scrollIntoView({ block: "nearest" }), true)`);
    const { x, y, width, height } = await until(`${element}.getBoundingClientRect().toJSON()`);
    return { x: Math.round(x + width / 2), y: Math.round(y + height * 0.6), duration: 0 };
  };
  const drag = async (from, to = from) => {
    const [start, end] = [await middle(from), await middle(to)];
    await engine.driver.actions({ async: true }).move(start).press().move(end).release().perform();
  };
  const own = (selector, index = 0) => `root.querySelectorAll("${selector}")[${index}]`;
  const post = (letter) =>
    `tower?.shadowRoot.querySelectorAll("[part=post]")[${"ABC".indexOf(letter)}]`;
  const type = async (selector, ...keys) => {
    await drag(own(selector));
    await engine.driver
      .actions()
      .sendKeys(...keys)
      .perform();
  };

  test("a link is set, done across a reload, and collected", async () => {
    const { driver, site } = engine;
    await driver.get(`${site.origin}/assignment-builder.html#page=en`);
    await driver.get(await until(`document.querySelector("#link")?.value`));
    for (const index of [0, 1]) await drag(own(".pictures button", index));
    await type("#name", "ada", Key.ENTER);
    await until(`tower?.shadowRoot.querySelector("canvas")?.width > 300`);
    for (const [from, to] of ["AB", "AC", "BC"]) await drag(post(from), post(to));
    await until(own("nav .done"));
    await drag(own("nav button", 2));
    await type("#answer", "15 moves");
    await until(own("nav .done", 1));
    await driver.navigate().refresh();
    const code = await until(`${own("nav .done", 1)} && root.host.handIn()`);

    await driver.get(`${site.origin}/class.html#lang=en`);
    await until(`${own("#codes")} && (${own("#codes")}.value = "${code}")`);
    await until(`${own("#codes")}.dispatchEvent(new Event("input"))`);
    assert.equal(await until(`${own(".total")}?.textContent`), "4 / 12");
    await drag(own("td.puzzle button"));
    await until(`tower?.state?.at === "3"`);

    // The browser itself unpacks a ZIP.
    await driver.executeScript(
      (bytes) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], "class.zip"));
        dispatchEvent(Object.assign(new Event("drop"), { dataTransfer }));
      },
      [...zipOf("", { "ben.txt": handIn("Ben") }).buffer],
    );
    await until(`${own(".notices")}?.textContent.includes("Ben")`);
  });
});
