import { badOption } from "../../common/option-values";
import type { Scene } from "./scene";

/** A whole number from 1 to `most`, written as the tower's options may be. */
export function readWhole(scene: Scene, name: string, most: number, usual: number): number {
  const text = scene.option(name);
  const count = text ? scene.core.readCount(text, BigInt(most)) : usual;
  if (count) return Number(count);
  throw badOption(name, text, `use a whole number from 1 to ${most}`);
}

/** The tied tower's height, which may be past `most`; else the `disks` option, which may not. */
export function readHeight(scene: Scene, most: number, usual: number): number {
  return scene.tower?.facts.disks ?? readWhole(scene, "disks", most, usual);
}

/** 1, 2 … `last`. */
export function upTo(last: number): number[] {
  return Array.from({ length: last }, (_, index) => index + 1);
}
