// Firefox and WebKit, through WebDriver.

import { execSync, spawn } from "node:child_process";
import { createServer } from "node:net";
import { after, before, describe } from "node:test";
import { Builder } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { serve } from "../support/server.js";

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

/** Runs `tests` for each engine. Its `driver` and `site` are there once a test runs. */
export function inEachEngine(size, tests) {
  for (const [name, start] of Object.entries(ENGINES)) {
    describe(name, () => {
      const engine = {};
      before(async () => {
        Object.assign(engine, { site: await serve() }, await start());
        await engine.driver.manage().window().setRect(size);
      });
      after(async () => {
        await engine.driver?.quit();
        engine.server?.kill();
        engine.site?.close();
      });
      tests(engine);
    });
  }
}
