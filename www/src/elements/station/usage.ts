// Daily totals, one stored entry a day, so that damage costs a day and a write stays small.

import { csvText } from "../../kit/files/csv";
import { Store } from "../../kit/store";
import { SCENES } from "./option-names";

/** By the name of its column in the CSV. */
export type Totals = Readonly<Record<string, number>>;

/** The stored form. A new version must go on reading this one; docs/museums.md describes it. */
type StoredDay = { totals: Totals };

const PREFIX = "ionah-usage:";
const DAY = /^\d{4}-\d\d-\d\d$/;
/** Nothing that a spreadsheet would read as a formula, or a CSV as two cells. */
const COLUMN = /^(visits|dwell_seconds|levels_won|(scene|won|language)_[\w-]{1,40})$/;
const FIRST_COLUMNS = ["visits", "dwell_seconds", "levels_won", ...SCENES.map((s) => `scene_${s}`)];

/** The museum's own calendar day, as YYYY-MM-DD. */
export function dayOf(date: Date): string {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function sum(...all: readonly Totals[]): Totals {
  const result: Record<string, number> = {};
  for (const [name, count] of all.flatMap((totals) => Object.entries(totals)))
    result[name] = (result[name] ?? 0) + count;
  return result;
}

/** A total that is damaged is left out. */
function read(stored: unknown): StoredDay {
  const sound = Object.entries<number>(Object(stored).totals).filter(
    ([name, count]) => COLUMN.test(name) && Number.isSafeInteger(count) && count >= 0,
  );
  return { totals: Object.fromEntries(sound) };
}

const storeFor = (day: string): Store<StoredDay> =>
  new Store({ key: PREFIX + day, lifetime: "browser", version: 1, read });

export class Usage {
  /** The days that this page has counted in. Each holds on to what the storage would not take. */
  readonly #stores = new Map<string, Store<StoredDay>>();

  get saved(): boolean {
    return [...this.#stores.values()].every((store) => !store.failing);
  }

  add(counts: Totals): void {
    const day = dayOf(new Date());
    const store = this.#stores.get(day) ?? storeFor(day);
    this.#stores.set(day, store);
    store.save({ totals: sum(store.load()?.totals ?? {}, counts) });
  }

  /** Oldest first. */
  days(): Map<string, Totals> {
    const stored = Store.keys("browser", PREFIX).map((key) => key.slice(PREFIX.length));
    const days = [...stored.filter((day) => DAY.test(day)), ...this.#stores.keys()].sort();
    const totalsOf = (day: string): Totals =>
      (this.#stores.get(day) ?? storeFor(day)).load()?.totals ?? {};
    return new Map(days.map((day) => [day, totalsOf(day)]));
  }

  csv(): string {
    const days = this.days();
    const met = Object.keys(sum(...days.values())).sort();
    const columns = [...new Set([...FIRST_COLUMNS, ...met])];
    const rows = [...days].map(([day, totals]) => [day, ...columns.map((c) => totals[c] ?? 0)]);
    return csvText([["date", ...columns], ...rows]);
  }
}
