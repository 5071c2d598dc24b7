import type { PictureOptions } from "../api/export";
import type { Palette } from "../widgets/palette";
import { openFrames, type Still, stillSvg } from "../widgets/picture";
import { blankCanvas } from "./canvas";
import { readSize, readType, type Size } from "./request";
import { readTower, type Source } from "./source";

/** Of the shorter side, all round the board. */
const MARGIN = 0.04;

export async function picture(tower: Element, options: PictureOptions = {}): Promise<Blob> {
  const type = readType(options.type, ["image/png", "image/svg+xml"]);
  const size = readSize(options);
  const source = await readTower(tower);
  const margin = Math.round(Math.min(size.width, size.height) * MARGIN);
  const { font, ...colours } = source.palette;
  const plain = Object.entries(colours).map(([name, colour]) => [name, srgb(colour)]);
  const still: Still = {
    puzzle: { ...source.shown, subject: "", moves: "" },
    position: source.position,
    width: size.width - 2 * margin,
    height: size.height - 2 * margin,
    theme: { ...Object.fromEntries(plain), font } as Palette,
  };
  const background = options.transparent ? undefined : srgb(source.background);
  return type === "image/png"
    ? png(still, size, margin, background)
    : new Blob([svg(still, size, margin, background, source)], { type });
}

/** A page may write colours in ways that only a browser reads. */
function srgb(colour: string): string {
  const context = blankCanvas({ width: 1, height: 1 }, { willReadFrequently: true });
  context.fillStyle = colour;
  context.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha = 255] = context.getImageData(0, 0, 1, 1).data;
  const channels = `${red},${green},${blue}`;
  return alpha === 255 ? `rgb(${channels})` : `rgba(${channels},${(alpha / 255).toFixed(2)})`;
}

function svg(
  still: Still,
  { width, height }: Size,
  margin: number,
  background: string | undefined,
  { title, speaker }: Source,
): string {
  // XML has no way to write control characters.
  const text = title.replace(/\p{Cc}|\p{Cs}|[\ufffe\uffff]/gu, " ");
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" xml:lang="${speaker.lang}">`,
    `<title>${new XMLSerializer().serializeToString(new Text(text))}</title>`,
    background ? `<rect width="${width}" height="${height}" fill="${background}"/>` : "",
    `<g transform="translate(${margin} ${margin})">${stillSvg(still)}</g></svg>\n`,
  ].join("");
}

function png(still: Still, size: Size, margin: number, background = "transparent"): Promise<Blob> {
  const [board, context] = [blankCanvas(still), blankCanvas(size)];
  const frames = openFrames(still);
  try {
    frames.useCanvas(board, 1);
    frames.paint(0n, 0);
  } finally {
    frames.free();
  }
  context.fillStyle = background;
  context.fillRect(0, 0, size.width, size.height);
  context.drawImage(board.canvas, margin, margin);
  return new Promise((resolve, reject) =>
    context.canvas.toBlob((blob) =>
      blob ? resolve(blob) : reject(new RangeError("The picture is too large for this browser.")),
    ),
  );
}
