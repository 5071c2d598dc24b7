import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  Quality,
} from "mediabunny";
import type { Context } from "./canvas";
import type { Encoder } from "./encoder";

const FRAMES_PER_SECOND = 30;
/** Most of a film stands still, so this is a ceiling that it seldom reaches. */
const BITS_PER_PIXEL = 0.1;

/** H.264 where the browser has it, since slides and signage players all read that. */
export async function mp4Encoder({ canvas }: Context): Promise<Encoder> {
  const { width, height } = canvas;
  const bitrate = Math.ceil(
    Math.max(width * height, 640 * 360) * FRAMES_PER_SECOND * BITS_PER_PIXEL,
  );
  const quality = new Quality({ bitrate });
  // WebKitGTK crashes if a page asks for an encoder before anything has started GStreamer.
  document.createElement("video").canPlayType("video/mp4");
  const codec = await getFirstEncodableVideoCodec(["avc", "vp9"], { width, height, quality });
  if (!codec) {
    throw new DOMException(
      `This browser cannot encode video of ${width} × ${height} pixels here. Ask for a GIF instead: type "image/gif".`,
      "NotSupportedError",
    );
  }
  const target = new BufferTarget();
  const output = new Output({ format: new Mp4OutputFormat({ fastStart: "in-memory" }), target });
  // As for a shared screen. Taken for a camera's, the picture keeps specks where a disk has flown.
  const track = new CanvasSource(canvas, {
    codec,
    quality,
    keyFrameInterval: 4,
    contentHint: "text",
  });
  output.addVideoTrack(track, { frameRate: FRAMES_PER_SECOND });
  await output.start();
  let frame = 0;
  return {
    codec: codec === "avc" ? "h264" : "vp9",
    framesPerSecond: FRAMES_PER_SECOND,
    // It waits while the encoder is behind, so raw frames do not pile up.
    add: () => track.add(frame++ / FRAMES_PER_SECOND, 1 / FRAMES_PER_SECOND),
    async finish() {
      await output.finalize();
      return target.buffer ? [target.buffer] : [];
    },
    abandon: () => output.cancel(),
  };
}
