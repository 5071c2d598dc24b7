// Where things stand in a film. Lengths are in units, of which 720p has one a pixel.

import type { Size } from "../request";

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export type Layout = ReturnType<typeof layoutFor>;

const box = (x: number, y: number, width: number, height: number): Box => ({ x, y, width, height });

export function layoutFor(pixels: Size, rightToLeft: boolean) {
  const upright = pixels.height > pixels.width;
  const [across, down] = upright ? [720, 1280] : [1280, 720];
  // Pixels to a unit.
  const scale = Math.min(pixels.width / across, pixels.height / down);
  const [width, height] = [pixels.width / scale, pixels.height / scale];
  const boxes = upright ? tall(width, height) : wide(width, height);
  if (rightToLeft) {
    const { title, rule, count, end } = boxes;
    for (const each of [title, rule, count, end.board, end.comparison]) {
      each.x = width - each.x - each.width;
    }
  }
  return { width, height, scale, upright, ...boxes };
}

/** At the `end` the board makes room for a comparison, and the caption takes the chapters' room. */
function wide(width: number, height: number) {
  const [margin, inner] = [56, width - 112];
  const board = box(margin / 2, 100, width - margin, height - 250);
  const [endWidth, endHeight] = [board.width * 0.64, board.height * 0.64];
  const middle = board.y + board.height * 0.42;
  return {
    title: box(margin, 30, inner - 300, 46),
    rule: box(margin, 76, inner - 300, 32),
    count: box(width - margin - 280, 26, 280, 76),
    board,
    caption: box(margin, height - 152, inner, 76),
    chapters: box(margin, height - 62, inner, 44),
    end: {
      board: box(board.x, middle - endHeight / 2, endWidth, endHeight),
      comparison: box(width * 0.655, middle - 120, width * 0.345 - margin, 300),
      caption: box(margin, height - 190, inner, 160),
    },
  };
}

function tall(width: number, height: number) {
  const [margin, inner] = [44, width - 88];
  const board = box(margin / 4, 340, width - margin / 2, height - 720);
  const [endWidth, endHeight] = [board.width * 0.7, board.height * 0.7];
  return {
    title: box(margin, 56, inner, 110),
    rule: box(margin, 166, inner, 76),
    count: box(margin, 256, inner, 96),
    board,
    caption: box(margin, height - 350, inner, 190),
    chapters: box(margin, height - 120, inner, 56),
    end: {
      board: box((width - endWidth) / 2, 300, endWidth, endHeight),
      comparison: box(margin, height - 570, inner, 260),
      caption: box(margin, height - 296, inner, 260),
    },
  };
}

export function between(from: Box, to: Box, done: number): Box {
  const part = (name: keyof Box): number => from[name] + (to[name] - from[name]) * done;
  return box(part("x"), part("y"), part("width"), part("height"));
}
