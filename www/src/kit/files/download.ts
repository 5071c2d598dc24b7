const MAX_NAME_LENGTH = 50;

/**
 * A file name without its ending: the title's letters and digits in any script, with Latin ones
 * unaccented, since platforms mangle those least. Never `fallback` alone, which is a page of ours.
 */
export function fileNameFor(title: string, fallback = "ionah"): string {
  const words = title
    .normalize("NFKD")
    .replace(/(?<=\p{Script=Latin})\p{M}+|\p{Default_Ignorable_Code_Point}/gu, "")
    .normalize("NFC")
    .toLowerCase()
    .replaceAll("ß", "ss")
    .match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu);
  const name = [...(words ?? []).join("-")].slice(0, MAX_NAME_LENGTH).join("").replace(/-$/, "");
  return name && name !== fallback ? name : `my-${fallback}`;
}

let lastUrl = "";

/** The browser takes the file's type from its name. */
export function download(name: string, contents: BlobPart): void {
  // The browser may still be reading a file after the click, so each is freed only by the next.
  URL.revokeObjectURL(lastUrl);
  lastUrl = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href: lastUrl, download: name }).click();
}
