export type Values = Readonly<Record<string, string | undefined>>;

/** The values that are there, in their order. */
export function entriesOf(values: Values): [string, string][] {
  return Object.entries(values).filter(
    (entry): entry is [string, string] => entry[1] !== undefined,
  );
}

/** "#name=value&…", which `readAddress` reads back exactly, also after a mail program has had it. */
export function fragmentOf(values: Values): string {
  const escaped = (sign: string): string => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`;
  // Mail and chat programs leave a closing mark out of the link.
  return `#${new URLSearchParams(entriesOf(values))}`.replace(/[.*_-]$/, escaped);
}
