// All that an export takes from a tower, read at one moment: the visitor may play on meanwhile.

import type { IonahTower } from "../api/tower";
import { ready } from "../core/extras";
import { readSettings, writtenOn } from "../core/options";
import { catalogues, type Word } from "../kit/words";
import { Speaker } from "../kit/words/speaker";
import type { Palette } from "../widgets/palette";

export type Source = Awaited<ReturnType<typeof readTower>>;

export async function readTower(element: Element) {
  if (element?.localName !== "ionah-tower") throw new TypeError("Pass an <ionah-tower> element.");
  const tower = element as IonahTower;
  await Promise.all([ready, tower.ready]);
  const { shown, state, look } = tower;
  if (!shown || !state || !look) {
    throw new DOMException(
      "The tower has to be in a page, with good options.",
      "InvalidStateError",
    );
  }
  const { lang, speed: pace, background, ...palette } = look;
  const speaker = new Speaker(lang, catalogues);
  const style = getComputedStyle(tower);
  const set = Object.entries(palette).filter(([name]) => style.getPropertyValue(`--ionah-${name}`));
  const { heading, task, speed, captions, help } = readSettings(writtenOn(tower));
  return {
    shown,
    position: state.position,
    speaker,
    title: heading || speaker.say(shown.kind as Word),
    task,
    /** Only a movie shows its speed button. */
    speed: (state.mode === "watch" && pace) || speed,
    captions,
    /** Whether the fewest moves may be told. */
    judged: help !== "none",
    /** As the tower shows them. */
    palette,
    background,
    /** The colours that the page has set. */
    styled: Object.fromEntries(set) as Partial<Palette>,
  };
}
