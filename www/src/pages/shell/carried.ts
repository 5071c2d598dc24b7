// The files that a builder page hands out; www/tools/builder.ts puts them into it.

import { text } from "../../kit/files/markup";

let files: Record<string, string> | undefined;

/** A carried file, or a script that is inside a carried page. */
export function carried(name: string): string {
  files ??= JSON.parse(document.querySelector("#carried")?.textContent ?? "{}");
  const inside = (page: string): string | undefined =>
    page.split(`<script data-file="${name}">`)[1]?.split("</script>")[0];
  const file =
    files?.[name] ??
    Object.values(files ?? {})
      .map(inside)
      .find(Boolean);
  if (file === undefined) throw new Error(`This page does not carry ${name}.`);
  return file;
}

export interface OwnCopy {
  title: string;
  /** The page's own language first. Of the added languages, only these stay in the file. */
  languages: readonly string[];
  /** HTML that takes the place of the page's element with the same tag name. */
  element: string;
}

/** A carried self-contained page, made someone's own. */
export function ownCopy(page: string, { title, languages, element }: OwnCopy): string {
  const name = /^<([\w-]+)/.exec(element)?.[1];
  const chosen = (tag: string): boolean =>
    languages.some((lang) => lang.toLowerCase().split("-")[0] === tag);
  return (
    carried(page)
      .replace(/^Ionah\.registerLanguage\("(\w+)".*\n/gm, (line, tag) => (chosen(tag) ? line : ""))
      .replace(/<p data-language="(\w+)".*\n/g, (line, tag) =>
        chosen(tag) || tag === "en" ? line : "",
      )
      .replace(/<html lang="\w+"/, () => `<html lang="${text(languages[0] ?? "en")}"`)
      .replace(/<title>.*?<\/title>/, () => `<title>${text(title)}</title>`)
      // Last, so that nothing above searches in someone's own words.
      .replace(new RegExp(`<(script|${name})[ >].*?</\\1>`, "gs"), (old, found) =>
        found === name ? element : old,
      )
  );
}
