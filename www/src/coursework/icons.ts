import type { TemplateResult } from "lit";
import { pathIcon } from "../kit/controls/icons";
import { DOWNLOAD_ICON } from "../kit/files/download";

/** On a grid of 24. */
const OUTLINES = {
  check: "m5 12.5 4.5 4.5L19 7.5",
  cross: "m6.5 6.5 11 11m0-11-11 11",
  next: "m14 6 6 6-6 6m6-6H4",
  up: "m6 14 6-6 6 6",
  down: "m6 10 6 6 6-6",
  plus: "M12 5v14M5 12h14",
  send: "M12 15V4M7 8.5l5-5 5 5M5 14v6h14v-6",
  save: DOWNLOAD_ICON,
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  half: "M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14v14m-2-12.5v11m-2-10v9",
  warning: "M12 4 2.5 20h19zm0 6v4.5m0 2.7v.1",
};

export function sign(name: keyof typeof OUTLINES): TemplateResult {
  return pathIcon(OUTLINES[name], name);
}
