// ionah.html holds ready-drawn pictures, and shows one until the exhibit has drawn its own.

import { fragmentOf, type Values } from "../../kit/address/write";
import { readFlag } from "../../kit/element/option-values";

/** What can change where the disks are, how they look, or which way the arrows point. */
const SHAPING = "bases posts sides routes start goal scramble seed from moves at remember".split(
  " ",
);

/** Options with the same key begin with the same picture. */
export function pictureKey(options: Values): string {
  const shaping = Object.fromEntries(SHAPING.map((name) => [name, options[name]]));
  return fragmentOf({ kind: options.kind ?? "ionah", disks: options.disks ?? "5", ...shaping });
}

/** Without the true picture, or where a kept game may take its place, one of its kind is blurred. */
export function showFirstPicture(tower: Element, options: Values, resumes: boolean): void {
  const pictures = document.querySelector<HTMLElement>("#first-pictures");
  if (!pictures) return;
  const key = pictureKey(options);
  const kindIn = (key = ""): string | undefined => key.toLowerCase().split("&")[0];
  for (const picture of pictures.querySelectorAll("figure")) {
    picture.hidden = kindIn(picture.dataset.key) !== kindIn(key);
    const exact = picture.dataset.key === key && !resumes && !options.remember;
    picture.classList.toggle("rough", !exact);
  }
  pictures.dataset.theme = options.theme?.toLowerCase() ?? (readFlag(options.kiosk) ? "dark" : "");
  pictures.hidden = false;
  const remove = (): void => void requestAnimationFrame(() => pictures.remove());
  for (const type of ["ionah-change", "ionah-error"]) {
    tower.addEventListener(type, remove, { once: true });
  }
}
