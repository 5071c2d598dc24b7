// Drag, tap and the movie in Firefox and WebKit, through WebDriver.

import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { createServer } from "node:net";
import { after, before, describe, test } from "node:test";
import { Builder } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { pageOf, serve } from "../browser/server.js";

const pathOf = (...names) =>
  execSync(names.map((name) => `command -v ${name}`).join(" || "), { encoding: "utf8" }).trim();

async function freePort() {
  const probe = createServer();
  await new Promise((resolve) => probe.listen(0, "127.0.0.1", resolve));
  const { port } = probe.address();
  probe.close();
  return port;
}

const ENGINES = {
  async Firefox() {
    const options = new firefox.Options().setBinary(pathOf("firefox-esr", "firefox"));
    const service = new firefox.ServiceBuilder(pathOf("geckodriver"));
    return {
      driver: await new Builder()
        .forBrowser("firefox")
        .setFirefoxOptions(options)
        .setFirefoxService(service)
        .build(),
    };
  },
  async WebKit() {
    const port = await freePort();
    const server = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
    await waitForServer(`http://127.0.0.1:${port}`, 60_000);
    const builder = new Builder().usingServer(`http://127.0.0.1:${port}`);
    return {
      server,
      driver: await builder.withCapabilities({ browserName: "MiniBrowser" }).build(),
    };
  },
};

for (const [name, start] of Object.entries(ENGINES)) {
  describe(name, () => {
    let site;
    let driver;
    let server;
    before(async () => {
      site = await serve();
      ({ driver, server } = await start());
      await driver.manage().window().setRect({ width: 620, height: 480 });
    });
    after(async () => {
      await driver?.quit();
      server?.kill();
      site.close();
    });

    const tower = (expression) =>
      driver.executeScript(
        `const tower = document.querySelector("ionah-tower"); const root = tower.shadowRoot; return ${expression}`,
      );
    const until = (expression) => driver.wait(() => tower(expression), 60_000, expression);
    const says = (words) =>
      until(`root.querySelector("[part=status]").textContent.includes("${words}")`);
    const open = async (options) => {
      await driver.get(
        site.add(pageOf(`<ionah-tower style="height:330px" ${options}></ionah-tower>`)),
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
      driver
        .actions({ async: true })
        .move(await point)
        .press()
        .release()
        .perform();

    test("dragging meets a refusal and solves a tower", async () => {
      await open(`disks="2"`);
      for (const [from, to] of ["AB", "AB", "AC", "BC"]) {
        await driver
          .actions({ async: true })
          .move(await post(from))
          .press()
          .move(await post(to))
          .release()
          .perform();
      }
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
      await click(middle("input[type=range]"));
      await until("Math.abs(tower.state.at - 41.5) < 1");
      await click(middle(".primary"));
      await says("83 of 83");
      assert.equal(await tower("tower.state.position"), "//B:5,4,3,2,1");
    });
  });
}
