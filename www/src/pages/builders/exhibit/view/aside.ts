// What is on the page but no part of a design, and so not in its address. The tab keeps it.

import { Store } from "../../../../kit/store";

interface Aside {
  /** A link or code that waits to be opened. */
  pasted: string;
  /** Of a picture or a film. */
  size: string;
}

const store = new Store<Aside>({
  key: "ionah-draft:exhibit-aside",
  lifetime: "tab",
  version: 1,
  read(stored) {
    const { pasted = "", size = "" } = Object(stored);
    return { pasted: String(pasted), size: String(size) };
  },
});

export const aside: Aside = store.load() ?? { pasted: "", size: "" };

export function putAside(changes: Partial<Aside>): void {
  store.save(Object.assign(aside, changes));
}
