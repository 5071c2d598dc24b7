// The export's public surface. This file ships as dist/ionah-export.d.ts.

export interface PictureOptions {
  /** "image/png" unless given. */
  type?: "image/png" | "image/svg+xml" | undefined;
  /** In pixels, 16 to 4096; 1280 unless given. */
  width?: number | undefined;
  /** 9/16 of the width unless given. */
  height?: number | undefined;
  /** Leaves the tower's background out. */
  transparent?: boolean | undefined;
}

export interface FilmOptions {
  /** "video/mp4" unless given. */
  type?: "video/mp4" | "image/gif" | undefined;
  /** In pixels, 16 to 4096; 1280 unless given. An MP4 rounds both sides up to even numbers. */
  width?: number | undefined;
  /** 9/16 of the width unless given. More than the width makes an upright film. */
  height?: number | undefined;
  /** Stops the work, and rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** Hears how much is done, from 0 to 1. */
  onProgress?: ((done: number) => void) | undefined;
}

export interface Film extends Blob {
  /** An MP4 is VP9 where the browser cannot encode H.264. Fewer programs play that. */
  readonly codec: "h264" | "vp9" | "gif";
}

/** The position that an `<ionah-tower>` has on show, in its colours, with no disk in the air. */
export function picture(tower: Element, options?: PictureOptions): Promise<Blob>;

/**
 * The movie that an `<ionah-tower>` has on show, or else its game, at the speed and in the language on show.
 * Rejects with a RangeError past 10 minutes, and with a NotSupportedError if the browser cannot
 * encode video.
 */
export function film(tower: Element, options?: FilmOptions): Promise<Film>;
