// One frame of a film: the room, the board, and the words around it.

import type { Frames } from "../../core/extras";
import { DARK } from "../../widgets/palette";
import { openFrames, split } from "../../widgets/picture";
import { type Caption, captionAt, compared, type Story } from "../../widgets/story";
import { blankCanvas, type Context } from "../canvas";
import type { Source } from "../source";
import { drawChapters, drawComparison } from "./bars";
import { type Box, between, type Layout, layoutFor } from "./layout";
import { bold, Lettering, muted, type Paragraph } from "./lettering";
import { paintRoom } from "./room";

/** Faster than this a flight is only flicker. */
const FASTEST_FLIGHT = 10;
/** How long a caption takes to appear, in moves. */
const FADE = 0.35;
/** After the last landing: when the ending has taken over, and when its bars have grown. */
const END_SECONDS = { arranged: 0.7, grown: 1.5 } as const;

const clamp = (share: number): number => Math.min(Math.max(share, 0), 1);
const ease = (share: number): number => clamp(share) ** 2 * (3 - 2 * clamp(share));

export class FilmFrames {
  readonly #source: Source;
  readonly #story: Story;
  readonly #layout: Layout;
  readonly #lettering: Lettering;
  readonly #room: Context;
  readonly #board: Context;
  readonly #frames: Frames;

  /** Call `free()` afterwards. */
  constructor(context: Context, source: Source, story: Story) {
    const { speaker, styled, palette, shown } = source;
    this.#source = source;
    this.#story = story;
    this.#layout = layoutFor(context.canvas, speaker.dir === "rtl");
    this.#lettering = new Lettering(context, source);
    this.#room = paintRoom(context, source, this.#layout);

    const { board, scale } = this.#layout;
    const [width, height] = [Math.ceil(board.width * scale), Math.ceil(board.height * scale)];
    this.#board = blankCanvas(
      { width, height },
      { ...context.getContextAttributes(), alpha: true },
    );
    const theme = { ...DARK, ...styled, font: palette.font };
    // Laid out in units, so that a film looks the same at every size.
    const size = { width: board.width, height: board.height };
    this.#frames = openFrames({ puzzle: shown, ...size, time: 0, trail: true, theme });
    this.#frames.useCanvas(this.#board, scale);
  }

  free(): void {
    this.#frames.free();
  }

  /** `time` is in moves, and `ended` in seconds since the last one landed. */
  draw(time: number, ended: number): void {
    const { context } = this.#lettering;
    const { scale, board, end, caption, chapters } = this.#layout;
    const [opening, second] = this.#story.captions;
    const told = captionAt(this.#story, BigInt(Math.floor(time)));
    const ending = this.#source.captions && ended > 0 && second ? told : undefined;
    const arranged = ending ? ease(ended / END_SECONDS.arranged) : 0;
    const rows = compared(ending);

    context.resetTransform();
    context.drawImage(this.#room.canvas, 0, 0);
    this.#drawBoard(time, between(board, end.board, rows.length > 0 ? arranged : 0));
    context.scale(scale, scale);
    this.#drawCount(time);
    // The rule moves up once it is no longer the caption, for those who come later.
    const sinceOpening = this.#source.captions ? time - Number(second?.first ?? Infinity) : FADE;
    this.#faded(Math.max(sinceOpening / FADE, arranged), () => this.#drawRule(opening));
    this.#faded(1 - 2 * arranged, () => drawChapters(this.#lettering, this.#story, chapters, time));
    if (ending) {
      this.#faded(2 * arranged - 1, () => {
        this.#drawCaption(ending, end.caption);
        drawComparison(this.#lettering, rows, end.comparison, ease(ended / END_SECONDS.grown));
      });
    } else if (told && this.#source.captions) {
      const shown = told === opening ? 1 : (time - Number(told.first)) / FADE;
      this.#faded(shown, () => this.#drawCaption(told, caption));
    }
  }

  #faded(alpha: number, draw: () => void): void {
    if (alpha <= 0) return;
    this.#lettering.context.globalAlpha = clamp(alpha);
    draw();
    this.#lettering.context.globalAlpha = 1;
  }

  /** On whole pixels, so that it stays sharp. */
  #drawBoard(time: number, box: Box): void {
    const { scale, board } = this.#layout;
    const { canvas } = this.#board;
    const share = box.width / board.width;
    this.#frames.paint(...split(this.#source.speed > FASTEST_FLIGHT ? Math.ceil(time) : time));
    const [x, y] = [Math.round(box.x * scale), Math.round(box.y * scale)];
    this.#lettering.context.imageSmoothingQuality = "high";
    this.#lettering.context.drawImage(canvas, x, y, canvas.width * share, canvas.height * share);
  }

  /** A move counts as it takes off, as on a tower. The total keeps its place. */
  #drawCount(time: number): void {
    const lettering = this.#lettering;
    const { speaker } = lettering;
    const { count: box, upright } = this.#layout;
    const length = speaker.number(this.#story.length);
    const size = box.height * Math.min(0.86, 3.6 / length.length);
    const [large, small] = [bold(size), muted(size * 0.42)];
    const counted = lettering.measure(length, large);
    const spare = box.width - counted - lettering.measure(` / ${length}`, small);
    const x = box.x + counted + spare * (upright ? 0.5 : Number(speaker.dir === "ltr"));
    const baseline = box.y + box.height * 0.8;
    lettering.line(speaker.number(Math.ceil(time)), large, x, baseline, "right");
    lettering.line(` / ${length}`, small, x, baseline, "left");
  }

  #drawRule(opening: Caption | undefined): void {
    const { rule, upright } = this.#layout;
    const text = opening?.sentences[0] ?? "";
    this.#lettering.block([[text, muted(upright ? 27 : 22)]], rule, upright ? "center" : "start");
  }

  #drawCaption({ sentences: [first = "", ...more] }: Caption, box: Box): void {
    const size = (this.#layout.upright ? 42 : 35) * (more.length > 0 ? 0.92 : 1);
    const paragraphs: Paragraph[] = [[first, { ...bold(size), weight: 600 }]];
    for (const text of more) paragraphs.push([text, muted(size * 0.8)]);
    this.#lettering.block(paragraphs, box, "center");
  }
}
