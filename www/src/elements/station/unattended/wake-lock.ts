/** Keeps the screen on until `signal` aborts. A browser lets go whenever the page is hidden. */
export function keepAwake(signal: AbortSignal): void {
  let lock: WakeLockSentinel | undefined;
  let asking = false;
  const ask = async (): Promise<void> => {
    if (asking || document.hidden || lock?.released === false) return;
    asking = true;
    try {
      lock = await navigator.wakeLock.request("screen");
      if (signal.aborted) await lock.release();
    } catch {
      // An insecure page has no such lock, and a low battery refuses it.
    }
    asking = false;
  };
  document.addEventListener("visibilitychange", ask, { signal });
  // Safari grants it only after a touch.
  document.addEventListener("pointerup", ask, { signal, capture: true });
  signal.addEventListener("abort", () => void lock?.release());
  void ask();
}
