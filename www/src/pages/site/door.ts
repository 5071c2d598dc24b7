// The first screen. Its tower's help would give the answer away, and so waits to be asked.

import type { IonahTower } from "../../api/tower";
import { find } from "./find";
import { keep, work } from "./work";

export function openDoor(): void {
  const [tower, wanted] = [find<IonahTower>("#ionah"), find<HTMLInputElement>("#help")];
  const offer = (help: boolean): void => {
    wanted.checked = help;
    tower.help = help ? "full" : "none";
    keep({ help });
  };
  if (work.help) offer(true);
  wanted.addEventListener("change", () => offer(wanted.checked));
  // Whoever has found the answer may be told that it is the answer.
  tower.addEventListener("ionah-solve", () => tower.verdict?.perfect && offer(true));
}
