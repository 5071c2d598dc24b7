// What one delivery may cost.

export const LIMITS = {
  handIns: 2000,
  files: 10_000,
  /** All that is searched for codes, and what they unpack to. */
  bytes: 50e6,
  /** ZIPs, documents and mails that are opened whole. Most of their bulk is photos. */
  wrapperBytes: 500e6,
};

export type Limit = keyof typeof LIMITS;

/** The whole delivery is refused, so that no table is half of a class without saying so. */
export class PastLimit extends Error {
  readonly limit: Limit;

  constructor(limit: Limit) {
    super(`Past the limit of ${limit}.`);
    this.limit = limit;
  }
}

export function checkLimit(limit: Limit, amount: number): void {
  if (amount > LIMITS[limit]) throw new PastLimit(limit);
}

export class Budget {
  readonly #spent = { handIns: 0, files: 0, bytes: 0, wrapperBytes: 0 };

  spend(limit: Limit, amount: number): void {
    this.#spent[limit] += amount;
    checkLimit(limit, this.#spent[limit]);
  }
}
