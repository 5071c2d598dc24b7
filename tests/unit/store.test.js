import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Store } from "../../www/src/kit/store";
import { storageWithRoomFor } from "../support/storage.js";

function notes(lifetime = "browser") {
  const read = ({ note }) => ({ note: note.trim() });
  return new Store({ key: "notes", lifetime, version: 2, read });
}

beforeEach(() => {
  vi.stubGlobal("localStorage", storageWithRoomFor(100));
  vi.stubGlobal("sessionStorage", storageWithRoomFor(100));
});
afterEach(() => vi.unstubAllGlobals());

test("a value is kept with its version, for its own lifetime", () => {
  expect(notes("tab").save({ note: "a" })).toBe(true);
  expect({ ...sessionStorage }).toEqual({ notes: '{"version":2,"note":"a"}' });
  expect([notes("tab").load(), notes().load()]).toEqual([{ note: "a" }, undefined]);
});

test("an earlier version is read", () => {
  localStorage.notes = '{"version":1,"note":"old"}';
  expect(notes().load()).toEqual({ note: "old" });
});

test.each(["", "{", "null", "{}", '{"version":2,"note":7}', '{"version":3,"note":"later"}'])(
  "the entry %j is left as it is, and the value is kept beside it",
  (unreadable) => {
    localStorage.notes = unreadable;
    expect(notes().load()).toBeUndefined();
    for (const note of ["a", "b"]) expect(notes().save({ note })).toBe(true);
    expect(notes().load()).toEqual({ note: "b" });
    expect(Object.keys(localStorage)).toHaveLength(2);
    expect(Store.keys("browser", "no")).toEqual(["notes"]);
    notes().remove();
    expect({ ...localStorage }).toEqual({ notes: unreadable });
  },
);

test("an entry that turns unreadable under an open store is left too", () => {
  const store = notes();
  store.save({ note: "a" });
  localStorage.notes = '{"version":3}';
  store.save({ note: "b" });
  expect([localStorage.notes, notes().load()]).toEqual(['{"version":3}', { note: "b" }]);
});

test("a store knows when another has written", () => {
  const [one, other] = [notes(), notes()];
  one.save({ note: "a" });
  expect([one.outdated, other.outdated]).toEqual([false, true]);
  other.load();
  expect(other.outdated).toBe(false);
});

test("what finds no room is reported, stays in the page, and costs nothing that was kept", () => {
  const store = notes();
  const long = { note: "x".repeat(100) };
  store.save({ note: "a" });
  expect([store.save(long), store.failing, store.load()]).toEqual([false, true, long]);
  expect(notes().load()).toEqual({ note: "a" });
  expect([store.save({ note: "b" }), store.failing]).toEqual([true, false]);
});

test("without storage it says so from the start", () => {
  vi.stubGlobal("localStorage", null);
  const store = notes();
  expect([store.failing, store.load(), store.save({ note: "a" })]).toEqual([
    true,
    undefined,
    false,
  ]);
});
