const MAX_NAME_LENGTH = 50;

/** Plain ASCII, which every learning platform takes, and never the general page's own name. */
export function fileNameFor(title: string): string {
  const unaccented = title.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const words = unaccented
    .replaceAll("ß", "ss")
    .slice(0, MAX_NAME_LENGTH)
    .match(/[a-z\d]+/g);
  const name = words?.join("-") ?? "ionah";
  return name === "ionah" ? "ionah-exhibit.html" : `${name}.html`;
}

let lastUrl = "";

export function download(name: string, text: string): void {
  // The browser may still be reading a file after the click, so each is freed only by the next.
  URL.revokeObjectURL(lastUrl);
  const type = name.endsWith(".js") ? "text/javascript" : "text/html";
  lastUrl = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href: lastUrl, download: name }).click();
}
