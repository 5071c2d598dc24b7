// The SCORM 1.2 run-time: the calls to a learning platform, and whether their values have arrived.

interface Api {
  LMSInitialize(blank: ""): unknown;
  LMSFinish(blank: ""): unknown;
  LMSCommit(blank: ""): unknown;
  LMSGetValue(name: string): unknown;
  LMSSetValue(name: string, value: string): unknown;
}

type Host = Window & { API: Api };

/**
 * Moodle sends a value only when it has changed, even if it was lost on its way. So each has a
 * twin, a near value that is committed before it to have it sent again.
 */
export type Values = Record<string, readonly [value: string, twin: string]>;

const MAX_HOURS = 9999;

/** The nearest of this window and those around it that has the platform's `API`. */
function hostFrom(start: Window | null): Host | undefined {
  for (let frame = start; frame; frame = frame === frame.parent ? null : frame.parent) {
    try {
      if ((frame as { API?: Partial<Api> }).API?.LMSInitialize) return frame as Host;
    } catch {
      // Another site's frame shows nothing, but the one around it may.
    }
  }
  return undefined;
}

/** Some platforms answer with a boolean, and a broken one throws. */
function succeeds(call: () => unknown): boolean {
  try {
    return String(call()) === "true";
  } catch {
    return false;
  }
}

function timespan(milliseconds: number): string {
  const seconds = Math.min(Math.round(milliseconds / 1000), MAX_HOURS * 3600);
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}

export class Runtime {
  static start(): Runtime | undefined {
    const host = hostFrom(window) ?? hostFrom(top?.opener ?? null);
    return host && succeeds(() => host.API.LMSInitialize("")) ? new Runtime(host) : undefined;
  }

  readonly #api: Api;
  readonly #navigator: Navigator;
  readonly #began = performance.now();
  /** What each element was last read as or set to. */
  readonly #held = new Map<string, string>();
  /** What has been set since the last commit that is known to have arrived. */
  #doubtful: Values = {};
  #finished = false;
  /** A value was refused, or a commit was not confirmed though it could have been. */
  failed = false;

  private constructor({ API, navigator }: Host) {
    this.#api = API;
    this.#navigator = navigator;
  }

  get isSettled(): boolean {
    return this.#finished || Object.keys(this.#doubtful).length === 0;
  }

  get(name: string): string {
    const value = this.#held.get(name) ?? String(this.#api.LMSGetValue(name) ?? "");
    this.#held.set(name, value);
    return value;
  }

  /**
   * Commits whatever is new or in doubt. A platform may refuse the `optional` values. A page that
   * is hidden or going is `away`: it cannot wait for an answer.
   */
  send(needed: Values, optional: Values, away: boolean): void {
    if (this.#finished) return;
    this.#set("cmi.core.session_time", timespan(performance.now() - this.#began));
    const isNew = ([name, [value]]: [string, Values[string]]): boolean =>
      value !== this.#held.get(name);
    const news = Object.entries({ ...needed, ...optional }).filter(isNew);
    // Unanswered commits may overtake each other, so a twin is then risked only for a known loss.
    const again = !this.isSettled && (this.failed || !away);
    if (news.length === 0 && !again) return;
    Object.assign(this.#doubtful, Object.fromEntries(news));
    const doubtful = Object.entries(this.#doubtful);

    if (again) for (const [name, [, twin]] of doubtful) this.#set(name, twin);
    const twinned = !again || this.#commit() === "confirmed";
    const refused = doubtful.filter(([name, [value]]) => !this.#set(name, value));
    const outcome = this.#commit();
    for (const [name, [value]] of news) this.#held.set(name, value);

    const taken = refused.every(([name]) => name in optional);
    const arrived = twinned && taken && outcome === "confirmed";
    if (arrived) this.#doubtful = {};
    if (outcome !== "unanswered" || !away) this.failed = !arrived;
  }

  finish(): void {
    this.#finished = true;
    succeeds(() => this.#api.LMSFinish(""));
  }

  #set(name: string, value: string): boolean {
    return succeeds(() => this.#api.LMSSetValue(name, value));
  }

  /** Moodle falls back on a beacon when its request fails, and says "true" though none is answered. */
  #commit(): "confirmed" | "unanswered" | "refused" {
    const theirs = this.#navigator;
    const { sendBeacon } = theirs;
    let answered = navigator.onLine;
    theirs.sendBeacon = (...given) => {
      answered = false;
      return sendBeacon.apply(theirs, given);
    };
    const taken = succeeds(() => this.#api.LMSCommit(""));
    theirs.sendBeacon = sendBeacon;
    if (!taken) return "refused";
    return answered ? "confirmed" : "unanswered";
  }
}
