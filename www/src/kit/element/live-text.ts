// A browser that translates a page puts its own nodes in place of the text nodes that Lit writes to.

function swap(record: MutationRecord, out: NodeList, into: NodeList): void {
  const { target, nextSibling } = record;
  for (const node of out) if (node.parentNode === target) target.removeChild(node);
  const next = nextSibling?.parentNode === target ? nextSibling : null;
  for (const node of into) target.insertBefore(node, next);
}

/**
 * Undoes what others have done under a root while Lit renders it, and then does it again wherever
 * Lit has changed nothing. So live text stays live, and the rest stays translated.
 */
export class LiveText {
  #foreign: MutationRecord[] = [];
  readonly #observer = new MutationObserver((records) => this.#note(records));

  constructor(root: Node) {
    this.#observer.observe(root, { subtree: true, childList: true, characterData: true });
  }

  beforeRender(): void {
    this.#note(this.#observer.takeRecords());
    for (const record of this.#foreign.toReversed())
      swap(record, record.addedNodes, record.removedNodes);
    this.#observer.takeRecords();
  }

  afterRender(): void {
    const written = this.#observer.takeRecords();
    if (this.#foreign.length === 0) return;
    const changed = new Set(
      written.map(({ type, target }) => (type === "childList" ? target : target.parentNode)),
    );
    const kept = this.#foreign.filter(({ target }) => !changed.has(target));
    for (const record of kept) swap(record, record.removedNodes, record.addedNodes);
    this.#foreign = kept.filter(({ target }) => target.isConnected);
    this.#observer.takeRecords();
  }

  #note(records: readonly MutationRecord[]): void {
    for (const record of records) if (record.type === "childList") this.#foreign.push(record);
  }
}
