import type { Film, FilmOptions } from "../api/export";
import { storyOf } from "../core/extras";
import { nextTask } from "../kit/slices";
import { ruleOf } from "../widgets/rule";
import { tell } from "../widgets/story";
import { blankCanvas } from "./canvas";
import type { Encoder } from "./encoder";
import { gifEncoder } from "./gif";
import { mp4Encoder } from "./mp4";
import { readSize, readType } from "./request";
import { readTower } from "./source";
import { FilmFrames } from "./view/frames";

const MOST_SECONDS = 600;
/** Before the first move, and the least and most after the last. */
const HOLD_SECONDS = { start: 1.5, end: [2, 10] } as const;

export async function film(tower: Element, options: FilmOptions = {}): Promise<Film> {
  const { signal, onProgress } = options;
  const type = readType(options.type, ["video/mp4", "image/gif"]);
  const size = readSize(options);
  // H.264 keeps one colour for four pixels.
  if (type === "video/mp4") {
    size.width += size.width % 2;
    size.height += size.height % 2;
  }
  const source = await readTower(tower);
  signal?.throwIfAborted();

  const { shown, speaker, speed } = source;
  const story = tell(storyOf(shown, source.judged), speaker, ruleOf(speaker, shown));
  const moves = Number(story.length);
  const [least, most] = HOLD_SECONDS.end;
  const reading = source.captions ? story.endingMoves / speed : 0;
  const lastLanding = HOLD_SECONDS.start + moves / speed;
  const seconds = lastLanding + Math.min(Math.max(reading, least), most);
  if (seconds > MOST_SECONDS) {
    throw new RangeError(
      `A film can last ${MOST_SECONDS / 60} minutes, and this one would be longer. Raise the speed or take fewer disks.`,
    );
  }

  await nextTask();
  // Every GIF frame is read back.
  const context = blankCanvas(size, {
    alpha: false,
    willReadFrequently: type === "image/gif",
  });
  const frames = new FilmFrames(context, source, story);
  const draw = (second: number): void =>
    frames.draw(
      Math.min(Math.max(second - HOLD_SECONDS.start, 0) * speed, moves),
      second - lastLanding,
    );
  let encoder: Encoder | undefined;
  try {
    encoder =
      type === "video/mp4" ? await mp4Encoder(context) : await gifEncoder(context, draw, seconds);
    const count = Math.ceil(seconds * encoder.framesPerSecond);
    for (let frame = 0; frame < count; frame++) {
      onProgress?.(frame / count);
      await nextTask();
      signal?.throwIfAborted();
      draw(frame / encoder.framesPerSecond);
      await encoder.add();
    }
    const parts = await encoder.finish();
    const { codec } = encoder;
    encoder = undefined;
    signal?.throwIfAborted();
    onProgress?.(1);
    return Object.assign(new Blob(parts, { type }), { codec });
  } finally {
    frames.free();
    await encoder?.abandon?.();
  }
}
