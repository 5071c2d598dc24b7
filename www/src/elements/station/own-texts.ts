/** The museum's children for a slot: in this language, else in a variety of it, else in none. */
export function ownTexts(station: Element, slot: string, lang: string): Element[] {
  const offered = [...station.children].filter((child) => child.slot === slot);
  if (slot === "logo" && offered.length === 1) return offered;
  const base = (tag: string): string | undefined => tag.split(/[-_]/)[0];
  const tagOf = (child: Element): string => child.getAttribute("lang")?.trim().toLowerCase() ?? "";
  const found = [
    offered.filter((child) => tagOf(child) === lang),
    offered.filter((child) => base(tagOf(child)) === base(lang)),
    offered.filter((child) => !tagOf(child)),
  ];
  return found.find((children) => children.length > 0) ?? [];
}
