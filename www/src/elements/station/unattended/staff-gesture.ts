/** Each corner is held for so many milliseconds, the second soon after the first. */
const HOLD = 3000;
const PAUSE = 5000;
/** A corner's side, as a share of the station's shorter one. */
const CORNER = 0.15;

/** Hears the top left corner held, then the top right; or Alt+Shift+U. */
export function hearStaff(host: HTMLElement, signal: AbortSignal, called: () => void): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let leftHeld = false;
  let released = 0;

  const press = ({ clientX, clientY }: PointerEvent): void => {
    const { left, right, top, width, height } = host.getBoundingClientRect();
    const side = Math.min(width, height) * CORNER;
    const second = leftHeld && performance.now() - released < PAUSE;
    leftHeld = false;
    clearTimeout(timer);
    if (clientY > top + side) return;
    if (second && clientX > right - side) timer = setTimeout(called, HOLD);
    if (clientX < left + side) timer = setTimeout(() => (leftHeld = true), HOLD);
  };
  const release = (): void => {
    clearTimeout(timer);
    released = performance.now();
  };
  const key = ({ altKey, shiftKey, code }: KeyboardEvent): void => {
    if (altKey && shiftKey && code === "KeyU") called();
  };

  host.addEventListener("pointerdown", press, { signal });
  // A finger held that long counts as resting, and its release goes no further than this.
  for (const type of ["pointerup", "pointercancel"])
    addEventListener(type, release, { signal, capture: true });
  addEventListener("keydown", key, { signal });
  signal.addEventListener("abort", release);
}
