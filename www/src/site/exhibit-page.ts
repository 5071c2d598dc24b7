// dist/ionah.html: one exhibit that fills its window, with its options in the address.

import type { TowerEventMap } from "../api";
import { OPTIONS } from "../tower/options";

const EVENTS: (keyof TowerEventMap)[] = [
  "ionah-change",
  "ionah-move",
  "ionah-refuse",
  "ionah-solve",
  "ionah-end",
  "ionah-error",
];

const tower = document.querySelector("ionah-tower");
if (tower) {
  // A file from the builder has options of its own; the address overrides them.
  const builtIn = new Map(OPTIONS.map((name) => [name, tower.getAttribute(name)]));
  const pageLang = document.documentElement.lang;
  const readAddress = (): void => {
    const given = new Map<string, string>();
    for (const part of [location.search, location.hash]) {
      // Learning platforms often leave "&amp;" in a pasted address.
      for (const [name, value] of new URLSearchParams(part.slice(1).replaceAll("&amp;", "&"))) {
        given.set(name.trim().toLowerCase(), value);
      }
    }
    given.set("link", location.href.replace(/[?#].*/, ""));
    // A shared link names the kind, and all else that it needs.
    const fallback = given.has("kind") ? undefined : builtIn;
    for (const name of OPTIONS) {
      const value = given.get(name) ?? fallback?.get(name) ?? null;
      if (value === null) tower.removeAttribute(name);
      else tower.setAttribute(name, value);
    }
    document.documentElement.lang = tower.lang || pageLang;
    document.title = tower.getAttribute("heading") || "Ionah";
  };
  readAddress();
  addEventListener("hashchange", readAddress);

  for (const type of parent === window ? [] : EVENTS) {
    // The parent may be anywhere, and a game holds nothing private.
    tower.addEventListener(type, ({ detail }) =>
      parent.postMessage({ source: "ionah", type, detail }, "*"),
    );
  }
}
