// Daily totals, one stored entry a day, so that damage costs a day and a write stays small.

import { csvText } from "../../kit/files/csv";
import { SCENES } from "./option-names";

/** By the name of its column in the CSV. */
export type Totals = Readonly<Record<string, number>>;

/** The stored form. A new version must go on reading this one; docs/museums.md describes it. */
interface StoredDay {
  version: 1;
  totals: Totals;
}

const PREFIX = "ionah-usage:";
const DAY_KEY = /^ionah-usage:\d{4}-\d\d-\d\d$/;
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

/** What is damaged counts as empty. Nothing comes back for a day that a later release wrote. */
function readDay(text: string | null): Totals | undefined {
  try {
    const { version, totals }: { version: number; totals: Totals } = JSON.parse(text ?? "");
    if (version !== 1) return version > 1 ? undefined : {};
    const sound = Object.entries(totals).filter(
      ([name, count]) => COLUMN.test(name) && Number.isSafeInteger(count) && count >= 0,
    );
    return Object.fromEntries(sound);
  } catch {
    return {};
  }
}

function storedDays(): [day: string, totals: Totals][] {
  try {
    return Object.keys(localStorage)
      .filter((key) => DAY_KEY.test(key))
      .map((key) => [key.slice(PREFIX.length), readDay(localStorage.getItem(key)) ?? {}]);
  } catch {
    return [];
  }
}

export class Usage {
  /** What storage would not take waits here, and is offered again with that day's next count. */
  readonly #unsaved = new Map<string, Totals>();

  get saved(): boolean {
    return this.#unsaved.size === 0;
  }

  add(counts: Totals): void {
    const day = dayOf(new Date());
    const unsaved = sum(this.#unsaved.get(day) ?? {}, counts);
    this.#unsaved.set(day, unsaved);
    try {
      const before = readDay(localStorage.getItem(PREFIX + day));
      if (!before) return;
      const stored: StoredDay = { version: 1, totals: sum(before, unsaved) };
      localStorage.setItem(PREFIX + day, JSON.stringify(stored));
      this.#unsaved.delete(day);
    } catch {
      // Storage is full or blocked, and the station goes on.
    }
  }

  /** Oldest first. */
  days(): Map<string, Totals> {
    const days = new Map<string, Totals>();
    const entries = [...storedDays(), ...this.#unsaved].sort(([a], [b]) => a.localeCompare(b));
    for (const [day, totals] of entries) days.set(day, sum(days.get(day) ?? {}, totals));
    return days;
  }

  csv(): string {
    const days = this.days();
    const met = Object.keys(sum(...days.values())).sort();
    const columns = [...new Set([...FIRST_COLUMNS, ...met])];
    const rows = [...days].map(([day, totals]) => [day, ...columns.map((c) => totals[c] ?? 0)]);
    return csvText([["date", ...columns], ...rows]);
  }
}
