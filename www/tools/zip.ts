import { zipSync } from "fflate";

/** The files in one folder. Their date is fixed, so that the same files give the same bytes. */
export function zipOf(folder: string, files: Record<string, string | Uint8Array>): Uint8Array {
  const entries = Object.entries(files).map(([name, contents]) => [
    `${folder}/${name}`,
    Buffer.from(contents),
  ]);
  return zipSync(Object.fromEntries(entries), { mtime: new Date(2000, 0, 1) });
}
