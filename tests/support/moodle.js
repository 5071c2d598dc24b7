// A learning platform with Moodle's habits. Its run-time sends only what has changed since the last
// commit, whatever became of that; falls back on a beacon and says "true" if the request fails; and
// completes an attempt that ends with no status. A completed attempt reopens in review mode.

import { expect } from "./browser.js";
import { pageOf } from "./server.js";

/** It runs in the player's page. */
function runtime(given) {
  const [cmi, sent] = [{ ...given }, { ...given }];
  const STATUS = "cmi.core.lesson_status";
  let listed = 0;
  const commit = (going = ["pagehide", "visibilitychange"].includes(frames[0]?.event?.type)) => {
    const changed = Object.entries(cmi).filter(([name, value]) => value !== sent[name]);
    Object.assign(sent, cmi);
    const body = JSON.stringify(Object.fromEntries(changed));
    if (going) return String(navigator.sendBeacon("/track", body));
    const request = new XMLHttpRequest();
    request.open("POST", "/track", false);
    try {
      request.send(body);
      return String(request.status === 200);
    } catch {
      return String(navigator.sendBeacon("/track", body));
    }
  };
  window.API = {
    LMSInitialize: () => "true",
    LMSGetValue: (name) => cmi[name] ?? "",
    LMSSetValue(name, value) {
      const index = Number(/^cmi\.interactions\.(\d+)/.exec(name)?.[1] ?? -1);
      if (index > listed || value.length > (name === "cmi.suspend_data" ? 4096 : 255))
        return "false";
      listed = Math.max(listed, index + 1);
      cmi[name] = value;
      return "true";
    },
    LMSCommit: () => commit(),
    LMSFinish() {
      cmi[STATUS] ??= "completed";
      cmi.finished = "true";
      return commit(true);
    },
  };
}

/** `network` is "up", "503" or "down", and `stored` is what the server has. */
export async function moodleFor(page, site, sco) {
  let finished = false;
  const moodle = {
    network: "up",
    stored: {},
    commits: 0,
    frame: page.frameLocator("iframe"),

    async launch(mode) {
      const completed = moodle.stored["cmi.core.lesson_status"] === "completed";
      const given = {
        ...moodle.stored,
        "cmi.core.student_id": "p1",
        "cmi.core.student_name": "Lovelace, Ada",
        "cmi.core.lesson_mode": mode ?? (completed ? "review" : "normal"),
      };
      const player = `<script>(${runtime})(${JSON.stringify(given)})</script>
        <iframe src="${site.add(sco)}" width="950" height="700"></iframe>`;
      await page.goto(site.add(pageOf(player, [])));
      await expect(moodle.frame.locator(".owner")).toHaveText("Lovelace, Ada");
    },

    async leave() {
      finished = false;
      await page.locator("iframe").evaluate((frame) => frame.setAttribute("src", "about:blank"));
      await expect.poll(() => finished).toBe(true);
    },
  };
  await page.route("**/track", (route) => {
    const { finished: last, ...values } = route.request().postDataJSON();
    finished ||= Boolean(last);
    moodle.commits++;
    if (moodle.network === "down") return route.abort();
    if (moodle.network === "503") return route.fulfill({ status: 503 });
    Object.assign(moodle.stored, values);
    return route.fulfill();
  });
  return moodle;
}
