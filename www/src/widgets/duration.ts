// Lengths of time, in seconds.

/** The Gregorian calendar's mean year. */
export const YEAR = 31_556_952n;
export const AGE_OF_UNIVERSE = 13_800_000_000n * YEAR;

const UNITS = { year: YEAR, day: 86_400n, hour: 3600n, minute: 60n, second: 1n };

/** From the largest unit that there is one of, down to seconds. */
export function duration(lang: string, seconds: bigint): string[] {
  const parts: string[] = [];
  let rest = seconds;
  for (const [unit, size] of Object.entries(UNITS)) {
    if (seconds < size && size > 1n) continue;
    const format = new Intl.NumberFormat(lang, { style: "unit", unit, unitDisplay: "long" });
    parts.push(format.format(rest / size));
    rest %= size;
  }
  return parts;
}
