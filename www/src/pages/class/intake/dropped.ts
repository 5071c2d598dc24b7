// The files and folders of a drop or a paste.

/** A folder, or something in one. */
export interface Entry {
  name: string;
  open(): Promise<File | Entry[]>;
}

export type Given = File | Entry;

type Handle = FileSystemFileHandle | FileSystemDirectoryHandle;
/** Only Chromium has handles. */
type Item = DataTransferItem & { getAsFileSystemHandle?(): Promise<Handle> };

/** It must be called during the event. */
export function givenIn(carried: DataTransfer | null): Given[] {
  return [...(carried?.items ?? [])].flatMap((item: Item): Given | [] => {
    const entry = item.webkitGetAsEntry();
    if (!entry?.isDirectory) return item.getAsFile() ?? [];
    // Chromium lists no entries for a page that was opened from a disk.
    const handle = location.protocol === "file:" && item.getAsFileSystemHandle?.();
    const { name } = entry;
    return { name, open: async () => (handle ? openHandle(await handle) : openEntry(entry)) };
  });
}

async function openHandle(handle: Handle): Promise<File | Entry[]> {
  if (handle.kind === "file") return handle.getFile();
  const entries: Entry[] = [];
  for await (const [name, inner] of handle) entries.push({ name, open: () => openHandle(inner) });
  return entries;
}

async function openEntry(entry: FileSystemEntry): Promise<File | Entry[]> {
  if (entry.isFile) return new Promise((...to) => (entry as FileSystemFileEntry).file(...to));
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const entries: Entry[] = [];
  // They come a hundred at a time.
  for (;;) {
    const more = await new Promise<FileSystemEntry[]>((...to) => reader.readEntries(...to));
    if (more.length === 0) return entries;
    for (const inner of more) entries.push({ name: inner.name, open: () => openEntry(inner) });
  }
}
