import { spawnSync } from "node:child_process";

const onPath = (name) =>
  spawnSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).stdout.trim() || undefined;
const whole = ["chromium", "chromium-browser", "google-chrome"].map(onPath).find(Boolean);
const shell = onPath("chromium-headless-shell");

/**
 * Chromium renders its address bar's pop-ups for each new page, which takes longer than most tests.
 * The switch replaces Playwright's own, so the rest are those of its features that matter here.
 */
const DISABLED = [
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup"],
  ...["AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "PaintHolding"],
  ...["HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "SuppressFullscreenFromUnfocusedView"],
  ...["AimEnabled", "LensOverlay", "MediaRouter", "OptimizationHints", "PreconnectToSearch"],
  ...["NetworkTimeServiceQuerying", "ThirdPartyStoragePartitioning"],
];

/** Without a path, Playwright takes the browser that it downloaded. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? whole ?? shell,
  args: [`--disable-features=${DISABLED}`],
};

/**
 * For the tests, which each take a new context. The headless shell is the same engine without the
 * browser's own windows, and opens one in half the time. A spare renderer would never be used.
 */
export const leanLaunchOptions = {
  executablePath: process.env.CHROMIUM ?? shell ?? whole,
  args: ["--disable-gpu", `--disable-features=${DISABLED},SpareRendererForSitePerProcess`],
};
