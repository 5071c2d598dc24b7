import { type Pictured, pilePicture } from "../../../widgets/picture";

/** A full tower alone. `rules` are a tower's options. */
export function towerIcon(rules: Pictured, disks: number): unknown {
  const puzzle = { ...rules, disks };
  return pilePicture({ puzzle, first: 1, last: disks, width: 100, labels: false });
}
