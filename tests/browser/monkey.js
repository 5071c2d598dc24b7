// A seeded visitor who does anything, at any moment.

import { fingers } from "./support.js";

/** Good and bad values for every option. */
const VALUES = {
  kind: ["ionah", "hanoi", "magnetic", "magnetic", "?"],
  disks: ["1", "2", "3", "4", "5", "64", "0"],
  bases: ["RNB", "RRR"],
  posts: ["3", "4", "5"],
  routes: ["adjacent", "cyclic"],
  start: ["3/2/1", "R:2/B:1/"],
  goal: ["B", "A", "2/1/"],
  mode: ["watch", "play"],
  algorithm: ["optimal", "62"],
  moves: ["AC AB", "AB AB"],
  scramble: ["3"],
  at: ["1", "7"],
  speed: ["0.1", "9", "1000"],
  controls: ["full", "basic", "none"],
  help: ["none", "hints"],
  lang: ["de", "cs", "xx-"],
  theme: ["dark"],
  idle: ["0.2"],
  remember: ["monkey"],
  autoplay: [""],
  loop: [""],
  sound: [""],
  kiosk: [""],
};
const KEYS = "Tab Enter Space Escape ArrowLeft ArrowRight Home End a b c 1 2 3".split(" ");

function seeded(seed) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** Runs in the page: one action by script. */
function act([kind, name, value]) {
  const { tower } = window;
  if (kind === "option") {
    // Back to few options now and then, or most combinations would be errors.
    if (name === null) for (const old of tower.getAttributeNames()) tower.removeAttribute(old);
    else if (value === null) tower.removeAttribute(name);
    else tower.setAttribute(name, value);
  } else if (kind === "size") {
    tower.style.cssText = name;
  } else if (kind === "mount") {
    if (name) tower.remove();
    else document.querySelector("main").append(tower);
  } else if (kind === "control") {
    const controls = [...tower.shadowRoot.querySelectorAll("button, select, input[type=range]")];
    const control = controls[Math.floor(name * controls.length)];
    if (control?.localName === "select")
      control.selectedIndex = Math.floor(value ** 3 * Math.min(control.length, 7));
    else if (control?.localName === "input") control.value = Math.round(value * control.max);
    else if (control?.ariaLabel !== "Full screen") control?.click();
    control?.dispatchEvent(new Event(control.localName === "input" ? "input" : "change"));
  } else if (kind === "hinted") {
    const offered = tower.state?.mode === "play" && tower.state.position.split(",").length < 5;
    for (let made = 0; offered && made < name; made++) tower.move(tower.hint() ?? "AB");
  } else if (tower.state?.mode === "play") {
    tower[name](value);
  } else if (tower.state) {
    tower[{ move: "play", undo: "pause", redo: "play", reset: "reset" }[name]]();
  }
}

/** Runs in the page: replays the shared game by rules of its own, and returns any complaint. */
function audit() {
  const { state } = window.tower;
  if (!state)
    return window.tower.isConnected && window.tower.shadowRoot.textContent.trim() === ""
      ? "no state and no message"
      : { moves: 0 };
  const read = (text) =>
    text.split("/").map((stack) => ({
      up: stack.match(/^[RB]/)?.[0],
      disks: stack.match(/\d+/g)?.map(Number) ?? [],
    }));
  const stacks = read(state.position);
  const all = stacks.flatMap(({ disks }) => disks).toSorted((a, b) => a - b);
  if (all.some((disk, index) => disk !== index + 1))
    return `a disk is missing or twice in ${state.position}`;
  if (stacks.some(({ disks }) => disks.some((disk, level) => disk > disks[level - 1])))
    return `${state.position} is out of order`;
  if (state.mode === "watch")
    return BigInt(state.at) <= BigInt(state.length) ? { moves: 0 } : "the cursor is past the end";

  const link = new URLSearchParams(window.tower.share().slice(1));
  const moves = link.get("moves")?.split(" ") ?? [];
  if (moves.length !== state.moveCount)
    return `${moves.length} moves are counted as ${state.moveCount}`;
  // Backward from the position, each move must have been legal.
  for (const [from, to] of moves
    .toReversed()
    .map((move) => [...move].map((post) => stacks["ABCDE".indexOf(post)]))) {
    const disk = to.disks.pop();
    const up = { R: "B", B: "R" }[to.up];
    if (!disk || from.disks.at(-1) < disk || (from.disks.length > 0 && from.up !== up))
      return `${link} does not lead to ${state.position}`;
    Object.assign(from, { up }).disks.push(disk);
  }
  const usual = !link.has("start") && !link.has("scramble");
  const start = link.has("start") ? read(link.get("start"))[0].disks.length : all.length;
  return (usual || link.has("start")) && stacks[0].disks.length !== start
    ? `${link} does not begin at its start`
    : { moves: moves.length };
}

export async function monkey(page, seed) {
  const random = seeded(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const point = () => [10 + random() * 620, 10 + random() * 460];
  const script = (...action) => page.evaluate(act, action);
  const hand = await fingers(page);
  const finger = async () => {
    const id = pick([0, 1, 2]);
    if (!hand.down.has(id)) await hand.press(id, point());
    else
      await pick([
        () => hand.slide(id, point(), 1),
        () => hand.lift(id),
        () => hand.lift(id),
        () => hand.cancel(),
      ])();
  };
  const option = () => {
    const name = pick(Object.keys(VALUES));
    return script("option", name, pick([null, ...VALUES[name]]));
  };
  const weighted = [
    [8, () => page.mouse.move(...point())],
    [7, () => page.mouse.down()],
    [7, () => page.mouse.up()],
    [8, finger],
    [14, () => page.keyboard.press(pick(KEYS))],
    [24, () => script("control", random(), random())],
    [3, () => script("hinted", pick([1, 4, 9]))],
    [9, () => script("call", "move", pick(["AB", "AC", "BA", "BC", "CA", "CB", "AA"]))],
    [3, () => script("call", pick(["undo", "redo", "reset"]))],
    [9, option],
    [2, () => script("option", null)],
    [
      3,
      () =>
        script(
          "size",
          pick(["", "", "width:300px", "height:200px", "width:0", "display:none", "scale:0.7"]),
        ),
    ],
    [3, () => script("mount", pick([true, false, false, false]))],
  ].flatMap(([weight, action]) => Array(weight).fill(action));

  await page.evaluate(() => {
    window.tower = document.querySelector("ionah-tower");
  });
  /** Takes a step, and returns how long the game then is. */
  return async (step) => {
    await pick(weighted)();
    const verdict = await page.evaluate(audit);
    if (typeof verdict === "string") throw new Error(`Seed ${seed}, step ${step}: ${verdict}`);
    return verdict.moves;
  };
}
