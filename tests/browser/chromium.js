import { spawnSync } from "node:child_process";

const found = ["chromium", "chromium-browser", "google-chrome"]
  .map((name) => spawnSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).stdout.trim())
  .find(Boolean);

/** Without a path, Playwright takes the browser that it downloaded. */
export const launchOptions = { executablePath: process.env.CHROMIUM ?? found };
