import { subjectName } from "../../widgets/rule";
import { blankCanvas, type Context } from "../canvas";
import type { Source } from "../source";
import type { Layout } from "./layout";
import { bold, directionOf, Lettering } from "./lettering";

/** From the spot of light out to the corners. */
const ROOM = ["#43546f", "#2c3550", "#17182a"] as const;

/** All of a film that never changes: the light and the title. */
export function paintRoom(context: Context, source: Source, layout: Layout): Context {
  const { speaker, title, task, shown, judged } = source;
  const { width, height, scale, board, upright } = layout;
  const room = blankCanvas(context.canvas, context.getContextAttributes());
  room.scale(scale, scale);
  const [x, y] = [width / 2, board.y + board.height * 0.5];
  const light = room.createRadialGradient(x, y, 0, x, y, Math.hypot(width, height) * 0.52);
  for (const [index, colour] of ROOM.entries()) light.addColorStop(index / 2, colour);
  room.fillStyle = light;
  room.fillRect(0, 0, width, height);

  const lettering = new Lettering(room, source);
  // To call a way the shortest is to tell the fewest moves.
  const secret = !judged && ["optimal", "show-me"].includes(shown.subject ?? "");
  const subject = task || (secret ? "" : subjectName(speaker, shown.subject ?? ""));
  const heading = { ...bold(upright ? 48 : 34), direction: directionOf(title) };
  const gilt = {
    size: upright ? 30 : 24,
    weight: 500,
    colour: lettering.gold,
    direction: task ? directionOf(task) : speaker.dir,
  };
  const box = layout.title;
  if (upright) {
    lettering.block(
      [
        [title, heading],
        [subject, gilt],
      ],
      box,
      "center",
    );
  } else {
    const taken = Math.min(lettering.measure(title, heading), box.width * 0.6) + 1;
    const rest = box.width - taken - 18;
    const [first, second] = speaker.dir === "rtl" ? [box.width - taken, 0] : [0, taken + 18];
    lettering.block([[title, heading]], { ...box, x: box.x + first, width: taken }, "start");
    const beside = { x: box.x + second, y: box.y + 7, width: rest, height: box.height - 7 };
    lettering.block([[subject, gilt]], beside, "start");
  }
  return room;
}
