/** As a browser's: the entries are its own properties. */
export function storageWithRoomFor(characters) {
  return Object.create({
    getItem(key) {
      return this[key] ?? null;
    },
    setItem(key, text) {
      if (text.length > characters) throw new DOMException("", "QuotaExceededError");
      this[key] = text;
    },
    removeItem(key) {
      delete this[key];
    },
  });
}
