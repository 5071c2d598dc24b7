// dist/ionah.html: one exhibit that fills its window, with its options in the address.
// This runs before ionah.js has arrived.

import type { IonahTower, TowerEventMap } from "../../api/tower";
import { TOWER } from "../../core/vocabulary";
import { followAddress } from "../../kit/address/follow";
import { pageAddress } from "../../kit/address/page";
import { readPasted } from "../../kit/address/pasted";
import { fragmentOf } from "../../kit/address/write";
import { mayResume } from "../../kit/element/in-tab";
import { showFirstPicture } from "./first-picture";

const EVENTS: (keyof TowerEventMap)[] = [
  "ionah-change",
  "ionah-move",
  "ionah-refuse",
  "ionah-solve",
  "ionah-end",
  "ionah-error",
];

function start(tower: IonahTower): void {
  const { lang, title } = { lang: document.documentElement.lang, title: document.title };
  const ownKind = tower.getAttribute("kind");
  followAddress(tower, {
    ...TOWER,
    // A shared link names the kind, and all else that it needs.
    complete: "kind",
    adjust(options, page) {
      const isOwn = ownKind !== null && Object.keys(readPasted(pageAddress(), TOWER)).length === 0;
      document.documentElement.lang = options.lang || lang;
      document.title = options.heading || (isOwn ? title : "Ionah");
      showFirstPicture(tower, options, mayResume("ionah-tower"));
      return { ...options, link: isReachable() ? page : "about:blank" };
    },
  });

  // A game arrives as a code, or as a link to a file on someone else's computer.
  addEventListener("paste", (event) => {
    const options = readPasted(event.clipboardData?.getData("text/plain") ?? "", TOWER);
    if (!options.kind || tower.kiosk) return;
    event.preventDefault();
    // It opens as it was sent, whatever was done with it here before, and can be replayed.
    const controls = options.moves && options.controls === "none" ? undefined : options.controls;
    const fragment = fragmentOf({ ...options, controls });
    const open = (): void => tower.startAfresh?.();
    if (fragment === location.hash) return open();
    addEventListener("hashchange", open, { once: true });
    location.hash = fragment;
  });

  for (const type of parent === window ? [] : EVENTS) {
    // The parent may be anywhere, and a game holds nothing private.
    tower.addEventListener(type, ({ detail }) =>
      parent.postMessage({ source: "ionah", type, detail }, "*"),
    );
  }
}

/** Where this page's address leads nowhere, the exhibit hands out a code in place of a link. */
function isReachable(): boolean {
  // A frame that its parent has written into takes on the parent's address.
  const written = frameElement?.ownerDocument.URL.split("#")[0] === document.URL.split("#")[0];
  return /^https?:$/.test(location.protocol) && !written;
}

const tower = document.querySelector("ionah-tower");
if (tower) start(tower);
