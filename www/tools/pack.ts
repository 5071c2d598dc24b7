// A wasm module as a script carries it: dealt into streams and gzipped, since base64 of raw wasm
// compresses badly.

import { gzipSync } from "node:zlib";
import zopfli from "@gfx/zopfli";
import { deal, PLAIN, STREAMS } from "../src/core/wasm-streams";

const FIRST_SECTION = 8;
const CODE_SECTION = 10;

function functionBodies(module: Uint8Array): [start: number, end: number] {
  let at = FIRST_SECTION;
  const number = (): number => {
    const byte = module[at++] ?? 0;
    return byte > 127 ? (byte & 127) + 128 * number() : byte;
  };
  while (at < module.length) {
    const [id, end] = [number(), number() + at];
    // The section opens with their count.
    if (id === CODE_SECTION && number() > 0) return [at, end];
    at = end;
  }
  throw new Error("The wasm module has no code.");
}

function dealt(module: Uint8Array): Buffer<ArrayBuffer> {
  const [start, end] = functionBodies(module);
  const streams = Array.from({ length: STREAMS }, (): number[] => []);
  streams[PLAIN] = [...module.subarray(0, start), ...module.subarray(end)];
  deal(start, end, (stream, at) => {
    const byte = module[at] ?? 0;
    streams[stream]?.push(byte);
    return byte;
  });
  const starts = streams.map((_, index) =>
    streams.slice(0, index).reduce((sum, { length }) => sum + length, 0),
  );
  const header = new Uint8Array(Uint32Array.of(start, end, ...starts).buffer);
  return Buffer.concat([header, ...streams.map((stream) => Uint8Array.from(stream))]);
}

/** Zopfli saves 5% on zlib. */
export async function pack(module: Uint8Array, quick = process.env.QUICK): Promise<Uint8Array> {
  if (quick) return gzipSync(dealt(module), { level: 1 });
  return zopfli.gzipAsync(dealt(module), { numiterations: 20, blocksplittingmax: 0 });
}
