// A film's two charts: its chapters, and at the end its length beside the other towers'.

import type { Row, Story } from "../../widgets/story";
import type { Context } from "../canvas";
import type { Box } from "./layout";
import { bold, INK, type Lettering, muted } from "./lettering";

const GAP = 6;

function bar(context: Context, colour: string, { x, y, width, height }: Box, filled = 1): void {
  context.save();
  context.beginPath();
  context.roundRect(x, y, width, height, Math.min(height / 2, 6));
  context.clip();
  context.fillStyle = colour;
  context.fillRect(x, y, width * filled, height);
  context.restore();
}

/** `time` is in moves. Each chapter has a least width, so that a single move shows. */
export function drawChapters(lettering: Lettering, story: Story, box: Box, time: number): void {
  const { context, speaker, gold } = lettering;
  const [{ chapters }, moves] = [story, Number(story.length)];
  const [height, size] = [box.height * 0.3, box.height * 0.44];
  const shared = box.width + GAP - chapters.length * (height + GAP);
  let { x } = box;
  for (const chapter of chapters) {
    const [first, length] = [Number(chapter.first), Number(chapter.length)];
    const piece = { x, y: box.y, width: height + (shared * length) / moves, height };
    const done = Math.min(Math.max((time - first) / length, 0), 1);
    bar(context, INK.faint, piece);
    bar(context, gold, piece, done);
    const current = time >= first && time < first + length;
    const [middle, baseline] = [x + piece.width / 2, box.y + box.height * 0.86];
    lettering.line(
      speaker.number(length),
      (current ? bold : muted)(size),
      middle,
      baseline,
      "center",
    );
    x += piece.width + GAP;
  }
}

/** `grown` is how far the bars have come, from 0 to 1. */
export function drawComparison(
  lettering: Lettering,
  rows: readonly Row[],
  box: Box,
  grown: number,
): void {
  const { context, speaker, gold } = lettering;
  const most = Math.max(...rows.map(([, moves]) => moves));
  const pitch = box.height / 3;
  const rightToLeft = speaker.dir === "rtl";
  const figure = bold(pitch * 0.44);
  const room = box.width - lettering.measure(speaker.number(most), figure) - 14;
  for (const [index, [word, moves]] of rows.entries()) {
    const own = word === "barOwn";
    const y = box.y + pitch * (index + (3 - rows.length) / 2);
    const label = (own ? bold : muted)(pitch * 0.26);
    lettering.block([[speaker.say(word), label]], { ...box, y, height: pitch * 0.36 }, "start");
    const width = Math.max((room * moves * grown) / most, 4);
    const x = rightToLeft ? box.x + box.width - width : box.x;
    bar(context, own ? gold : "#8790b0", { x, y: y + pitch * 0.42, width, height: pitch * 0.32 });
    const [beside, align] = rightToLeft
      ? [x - 14, "right" as const]
      : [x + width + 14, "left" as const];
    const style = { ...figure, colour: own ? gold : INK.text };
    lettering.line(speaker.number(moves), style, beside, y + pitch * 0.74, align);
  }
}
