import type { Board } from "../arrangement";

/** For styles/disk.css: `--size` and `--tint` run from 0 to 1, smallest to largest and red to violet. */
export function diskStyle(disk: number, { kind, disks }: Board): string {
  const depth = disks === 1 ? 0.5 : (disk - 1) / (disks - 1);
  const tint = ((disk - 1) / (Math.max(disks, 5) - 1)) ** 1.4;
  return `--size:${kind === "ionah" ? 1 - depth : depth};--tint:${tint};`;
}

export function diskClass(colour: string | undefined, { kind }: Board): string {
  return kind === "magnetic" ? `disk magnet up-${colour}` : "disk";
}
