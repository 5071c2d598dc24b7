// A wasm module as a script carries it: dealt into streams and gzipped, since base64 of raw wasm
// compresses badly.

import { gzipSync } from "node:zlib";
import zopfli from "@gfx/zopfli";
import { deal, END, ENDS, PLAIN, STREAMS } from "../src/core/wasm-streams";

const FIRST_SECTION = 8;
const CODE_SECTION = 10;

/** The bodies, each of which follows its size, and where they begin and end. */
function functionsOf(module: Uint8Array): { start: number; end: number; bodies: Uint8Array[] } {
  let at = FIRST_SECTION;
  const number = (): number => {
    const byte = module[at++] ?? 0;
    return byte > 127 ? (byte & 127) + 128 * number() : byte;
  };
  const body = (): Uint8Array => {
    const size = number();
    at += size;
    return module.subarray(at - size, at);
  };
  while (at < module.length) {
    const [id, end] = [number(), number() + at];
    if (id === CODE_SECTION) {
      const length = number();
      return { start: at, end, bodies: Array.from({ length }, body) };
    }
    at = end;
  }
  throw new Error("The wasm module has no code.");
}

function dealt(module: Uint8Array): Buffer<ArrayBuffer> {
  const { start, end, bodies } = functionsOf(module);
  const streams = Array.from({ length: STREAMS }, (): number[] => []);
  streams[PLAIN] = [...module.subarray(0, start), ...module.subarray(end)];
  for (const body of bodies) {
    const ends = body.filter((byte) => byte === END).length;
    for (let rest = ends; rest >= 0; rest -= 255) streams[ENDS]?.push(Math.min(rest, 255));
    let at = 0;
    deal(ends, (stream) => {
      const byte = body[at++] ?? 0;
      streams[stream]?.push(byte);
      return byte;
    });
  }
  const starts = streams.map((_, index) =>
    streams.slice(0, index).reduce((sum, { length }) => sum + length, 0),
  );
  const header = new Uint8Array(Uint32Array.of(start, end, ...starts).buffer);
  return Buffer.concat([header, ...streams.map((stream) => Uint8Array.from(stream))]);
}

/** Zopfli would take a minute over the QR reader, which only the camera loads. */
const MOST_ZOPFLI_BYTES = 500_000;

/** Zopfli saves 5% on zlib. */
export async function pack(module: Uint8Array, quick = process.env.QUICK): Promise<Uint8Array> {
  if (quick) return gzipSync(dealt(module), { level: 1 });
  if (module.length > MOST_ZOPFLI_BYTES) return gzipSync(dealt(module), { level: 9 });
  // More rounds win bytes by the dozen, which only the smallest module is short of.
  const numiterations = module.length < 250_000 ? 30 : 2;
  return zopfli.gzipAsync(dealt(module), { numiterations, blocksplittingmax: 0 });
}
