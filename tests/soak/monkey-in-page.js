// The half of the monkey that runs in the page.

const tower = document.querySelector("ionah-tower");

const ACTIONS = {
  option(name, value) {
    if (value === null) tower.removeAttribute(name);
    else tower.setAttribute(name, value);
  },
  // Or most combinations of options would be errors.
  clear() {
    for (const name of tower.getAttributeNames()) tower.removeAttribute(name);
  },
  size(style) {
    tower.style.cssText = style;
  },
  mount(attached) {
    if (attached) document.querySelector("main").append(tower);
    else tower.remove();
  },
  pointer(type, pointerId, [clientX, clientY]) {
    const init = { pointerId, clientX, clientY, pointerType: "pen", bubbles: true, composed: true };
    tower.shadowRoot
      .elementFromPoint(clientX, clientY)
      ?.dispatchEvent(new PointerEvent(type, init));
  },
  control(which, share) {
    const controls = tower.shadowRoot.querySelectorAll(
      "button:not([title='Full screen']), select, input[type=range]",
    );
    const control = controls[Math.floor(which * controls.length)];
    if (control?.localName === "select") {
      control.selectedIndex = Math.floor(share * Math.min(control.length, 5));
      control.dispatchEvent(new Event("change"));
    } else if (control?.localName === "input") {
      control.value = Math.round(share * control.max);
      control.dispatchEvent(new Event("input"));
    } else {
      control?.click();
    }
  },
  call(inPlay, inWatch, argument) {
    if (tower.state) tower[tower.state.mode === "play" ? inPlay : inWatch](argument);
  },
  hinted(moves) {
    const small = tower.state?.mode === "play" && tower.state.position.split(",").length < 5;
    for (let made = 0; small && made < moves; made++) tower.move(tower.hint() ?? "AB");
  },
  frame: () => new Promise(requestAnimationFrame),
};

/** Replays the shared game by rules of its own, and returns any complaint. */
function audit() {
  const { state } = tower;
  if (!state)
    return tower.isConnected && tower.shadowRoot.textContent.trim() === ""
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

  const link = new URLSearchParams(tower.share().slice(1));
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
  const begins = link.get("from") ?? link.get("start");
  const start = begins ? read(begins)[0].disks.length : all.length;
  return (begins || !link.has("scramble")) && stacks[0].disks.length !== start
    ? `${link} does not begin at its start`
    : { moves: moves.length };
}

/** Audits the last real input and each of these actions, and returns the longest game seen. */
window.perform = async (actions) => {
  let longest = 0;
  for (const [name, ...given] of [[], ...actions]) {
    await ACTIONS[name]?.(...given);
    await tower.ready;
    const verdict = audit();
    if (typeof verdict === "string") throw new Error(`After ${name} ${given}: ${verdict}`);
    longest = Math.max(longest, verdict.moves);
  }
  return longest;
};
