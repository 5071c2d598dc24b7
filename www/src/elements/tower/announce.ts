// What is said, on screen and aloud, of what has just happened.

import type { Reason } from "../../api/tower";
import type { Facts, Happening } from "../../core/tower";
import type { Word } from "../../kit/words";
import type { Line, Notice, Session } from "./session";

type Telling = [announcement: Session["announcement"], notice?: Notice];

function refusalWord(reason: Reason, { kind, sides }: Facts): Word {
  const words = {
    empty: "refuseEmpty",
    "same-post": "refuseSamePost",
    route: "refuseRoute",
    size: kind === "ionah" ? "refuseTooSmall" : "refuseTooBig",
    magnet: sides > 2 ? "refusePlate" : "refuseMagnet",
  } as const;
  return words[reason];
}

/** Nothing for what a visitor did not do: a playing movie is announced only when it ends. */
function tellingOf({ type, move, reason }: Happening, session: Session): Telling | undefined {
  const values = { ...move };
  const landed = (word: Word): Line[] => {
    const colour = session.view.stacks.find(({ post }) => post === move?.to)?.colour;
    const turned: Line = [session.facts.sides > 2 ? "turned" : "turnedOver"];
    return colour ? [[word, values], turned, [`${colour}Shows`]] : [[word, values]];
  };
  switch (type) {
    case "lifted":
      return [[["lifted", values]]];
    case "put-back":
      return [[["putBack"]]];
    case "moved":
      return [
        [
          ...landed("moved"),
          ...(session.state.solved || session.view.stuck ? ["status" as const] : []),
        ],
      ];
    case "refused": {
      const below = session.view.stacks.find(({ post }) => post === move?.to)?.disks.at(-1) ?? 0;
      const line: Line = [refusalWord(reason ?? "empty", session.facts), { ...values, below }];
      const back: Line[] = move?.disk && move.from !== move.to ? [["wentBack", values]] : [];
      return [["status", ...back], { line, tone: "warning", at: move }];
    }
    case "undone":
    case "redone":
      return [[...landed(type), "count"]];
    case "stepped":
      return [[...landed("moved"), "count"]];
    case "hinted":
      return [["status"]];
    case "no-way-on":
      return [["status"], { line: ["noWayOn"], tone: "warning" }];
    case "detour":
      return [["status", "count"], { line: ["detour", values], tone: "plain" }];
    case "jumped":
    case "switched":
    case "shown":
      return [["status", "count"]];
    case "paused":
      return [["count"]];
    case "played":
    case "sought":
      return [[]];
    case "ended":
      return [session.looping ? [] : ["count"]];
    default:
      return undefined;
  }
}

export function announce(happenings: readonly Happening[], session: Session): void {
  const telling = happenings.map((happening) => tellingOf(happening, session)).find(Boolean);
  if (telling) [session.announcement, session.notice] = telling;
}
