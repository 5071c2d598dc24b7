// What a page holds on to. It needs the `exposeWasmMemory` probe.

import { expect, test } from "../support/browser.js";

async function footprint(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  await page.evaluate(() => {
    window.heard.length = 0;
  });
  // Wasm objects are freed after one collection, and what they held in the next.
  for (let pass = 0; pass < 3; pass++) await devtools.send("HeapProfiler.collectGarbage");
  const { metrics } = await devtools.send("Performance.getMetrics");
  await devtools.detach();
  const metric = (name) => metrics.find((each) => each.name === name).value;
  return {
    wasm: await page.evaluate(() =>
      wasmMemories.reduce((sum, { buffer }) => sum + buffer.byteLength, 0),
    ),
    heap: metric("JSHeapUsedSize"),
    nodes: metric("Nodes"),
    listeners: metric("JSEventListeners"),
  };
}

/** The first half of the rounds warms up; over the second nothing may grow. */
export async function expectFlat(
  page,
  rounds,
  run,
  { settle = () => {}, spareWasm = 0, spareNodes = 0 } = {},
) {
  const halves = [];
  while (halves.length < 2) {
    await run(rounds / 2);
    await settle();
    halves.push(await footprint(page));
  }
  const [warm, end] = halves;
  if (process.env.SOAK) console.log(test.info().title, { warm, end });
  expect(end.nodes).toBeLessThanOrEqual(warm.nodes + spareNodes);
  expect(end.listeners).toBeLessThanOrEqual(warm.listeners);
  expect(end.wasm).toBeLessThanOrEqual(warm.wasm + spareWasm);
  // The engine goes on compiling for a while.
  expect(end.heap).toBeLessThan(warm.heap + 500_000);
}
