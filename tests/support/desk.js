import { vi } from "vitest";
import { Speaker } from "../../www/src/kit/words/speaker.ts";
import { csvOf } from "../../www/src/pages/class/csv.ts";
import { Desk } from "../../www/src/pages/class/desk.ts";
import { catalogues } from "../../www/src/pages/class/words.ts";

/** The class table without its page. */
export function openDesk() {
  let idle;
  const desk = new Desk(() => desk.busy || idle());
  /** Waits for the job that `act` asks for. */
  const settle = (act) =>
    new Promise((resolve, reject) => {
      vi.stubGlobal("reportError", reject);
      idle = resolve;
      act();
    });
  const deliver = (...files) =>
    settle(() => desk.add(files.map(({ name, buffer }) => new File([buffer], name))));
  const csv = () =>
    csvOf(desk.pile, desk.rows("en"), desk.problems, new Speaker("en", catalogues), ",").split(
      "\r\n",
    );
  return {
    desk,
    settle,
    deliver,
    csv,
    names: () => desk.rows("en").map(({ latest }) => latest.handIn.pupil),
  };
}
