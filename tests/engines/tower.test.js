// Drag, tap and the movie.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pageOf } from "../support/server.js";
import { inEachEngine } from "./engines.js";

inEachEngine({ width: 620, height: 480 }, (engine) => {
  const tower = (expression) =>
    engine.driver.executeScript(
      `const tower = document.querySelector("ionah-tower"); const root = tower.shadowRoot; return ${expression}`,
    );
  const until = (expression) => engine.driver.wait(() => tower(expression), 60_000, expression);
  const says = (words) =>
    until(`root.querySelector("[part=status]").textContent.includes("${words}")`);
  const open = async (options) => {
    await engine.driver.get(
      engine.site.add(pageOf(`<ionah-tower style="height:330px" ${options}></ionah-tower>`)),
    );
    // The wood has been painted.
    await until(`[...root.querySelectorAll("canvas")].some((canvas) =>
        canvas.getContext("2d").getImageData(canvas.width * 0.45, canvas.height * 0.85, 1, 1).data[3] === 255)`);
  };
  const middle = async (selector, index = 0) => {
    const { x, y, width, height } = await tower(
      `root.querySelectorAll("${selector}")[${index}].getBoundingClientRect().toJSON()`,
    );
    return { x: Math.round(x + width / 2), y: Math.round(y + height * 0.6), duration: 0 };
  };
  const post = (letter) => middle("[part=post]", "ABC".indexOf(letter));
  const click = async (point) =>
    engine.driver
      .actions({ async: true })
      .move(await point)
      .press()
      .release()
      .perform();
  const drag = (from, to) =>
    engine.driver.actions({ async: true }).move(from).press().move(to).release().perform();

  test("dragging meets a refusal and solves a tower", async () => {
    await open(`disks="2"`);
    for (const [from, to] of ["AB", "AB", "AC", "BC"]) await drag(await post(from), await post(to));
    await says("Solved in 3 moves");
  });

  test("two taps move a magnetic disk", async () => {
    await open(`kind="magnetic"`);
    for (const letter of "ACAB") await click(post(letter));
    await until("tower.state.moveCount === 2");
    assert.equal(await tower("tower.state.position"), "R:5,4,3/B:2/B:1");
  });

  test("the movie scrubs, and plays to 83 of 83", async () => {
    await open(`kind="magnetic" mode="watch" speed="20"`);
    const halfway = await middle("input[type=range]");
    await drag({ ...halfway, x: halfway.x - 100 }, halfway);
    await until("Math.abs(tower.state.at - 41.5) < 1");
    await click(middle(".primary"));
    await says("83 of 83");
    assert.equal(await tower("tower.state.position"), "//B:5,4,3,2,1");
  });
});
