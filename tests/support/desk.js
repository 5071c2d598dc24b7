import { vi } from "vitest";
import { Desk } from "../../www/src/pages/class/desk.ts";

/** The class table without its page. */
export function openDesk() {
  let idle;
  const desk = new Desk(() => desk.busy || idle());
  const deliver = (...files) =>
    new Promise((resolve, reject) => {
      vi.stubGlobal("reportError", reject);
      idle = resolve;
      desk.add(files.map(({ name, buffer }) => new File([buffer], name)));
    });
  return { desk, deliver, names: () => desk.rows("en").map(({ latest }) => latest.handIn.pupil) };
}
