// What a builder hands out. From file:// it could fetch nothing, so its page holds the parts.

import { type Page, pageText, type Sources, sourceText } from "./template";

export interface Carried {
  pages: Readonly<Record<string, Page>>;
  sources: Sources;
}

/** A script or a page as it is in dist/, or the page with these parts of someone's own. */
export function carried(name: string, own: Page = {}): string {
  const { pages, sources }: Carried = JSON.parse(
    document.querySelector("#carried")?.textContent ?? "",
  );
  return name in pages ? pageText({ ...pages[name], ...own }, sources) : sourceText(sources, name);
}
