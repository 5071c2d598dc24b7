import { defineConfig } from "@playwright/test";
import { leanLaunchOptions } from "./chromium.js";

export default defineConfig({
  testDir: "..",
  testMatch: "*.spec.js",
  outputDir: "../../target/browser-tests",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  projects: [
    { name: "chromium", testMatch: "browser/**/*.spec.js", testIgnore: "package.spec.js" },
    { name: "soak", testMatch: "soak/*.spec.js" },
    // These build the project again from git.
    { name: "package", testMatch: "package.spec.js", timeout: 900_000 },
    {
      name: "wordpress",
      testMatch: "wordpress/*.spec.js",
      timeout: 300_000,
      expect: { timeout: 60_000 },
    },
  ],
  use: {
    launchOptions: leanLaunchOptions,
    viewport: { width: 1000, height: 800 },
    locale: "en-GB",
  },
});
