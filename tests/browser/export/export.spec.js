import { assign, call, expect, heard, state, test } from "../../support/browser.js";

const SCRIPTS = ["ionah.js", "ionah-export.js"];
const MOVIE = `kind="magnetic" mode="watch"`;

/** Helpers for the page: what it writes on canvases, and what a file looks like. */
function probes() {
  window.written = [];
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
    if (!this.canvas.isConnected && !written.includes(text)) written.push(text);
    window.directions = { ...window.directions, [text]: this.direction };
    return fillText.call(this, text, ...rest);
  };
  window.pixelsOf = (image, width, height) => {
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context.drawImage(image, 0, 0, width, height);
    return context.getImageData(0, 0, width, height).data;
  };
  window.decoded = async (blob) => {
    const image = Object.assign(new Image(), { src: URL.createObjectURL(blob) });
    await image.decode();
    return image;
  };
  /** The third of the picture, from 0 to 2, that has the most strong red. */
  window.redThird = (image) => {
    const [data, reds] = [pixelsOf(image, 300, 170), [0, 0, 0]];
    for (let at = 0; at < data.length; at += 4) {
      if (data[at] > 170 && data[at + 1] < 110) reds[Math.floor(((at / 4) % 300) / 100)]++;
    }
    return reds.indexOf(Math.max(...reds));
  };
  window.failure = (promise) => promise.then(String, ({ name, message }) => `${name}: ${message}`);
}

test.beforeEach(({ page }) => page.addInitScript(probes));

test("SVG and PNG show the position alike, in the page's colours", async ({ open }) => {
  const tower = await open(
    `<ionah-tower kind="hanoi" disks="3" moves="AC AB CB AC" heading="</title><b> & \u0001"
      style="--ionah-background: oklch(100% 0 0); --ionah-wood: color-mix(in srgb, red, blue)"></ionah-tower>`,
    SCRIPTS,
  );
  const seen = await tower.evaluate(async (element) => {
    const svg = await Ionah.picture(element, { type: "image/svg+xml", width: 600 });
    const png = await Ionah.picture(element, { width: 600 });
    const clear = await Ionah.picture(element, { width: 90, height: 160, transparent: true });
    const images = await Promise.all([svg, png, clear].map(decoded));
    const [vector, raster, bare] = images.map((image) => pixelsOf(image, 150, 85));
    const text = await svg.text();
    const title = new DOMParser().parseFromString(text, "image/svg+xml").querySelector("title");
    return {
      types: [svg.type, png.type],
      sizes: images.map(({ width, height }) => [width, height]),
      corners: [[...raster.slice(0, 4)], bare[3]],
      apart: vector.reduce((sum, part, at) => sum + Math.abs(part - raster[at]), 0) / vector.length,
      title: title.textContent,
      browserOnly: text.match(/oklch|color-mix|color\(|var\(/),
      thirds: images.slice(0, 2).map(redThird),
    };
  });
  expect(seen).toMatchObject({
    types: ["image/svg+xml", "image/png"],
    sizes: [
      [600, 338],
      [600, 338],
      [90, 160],
    ],
    corners: [[255, 255, 255, 255], 0],
    title: "</title><b> &  ",
    browserOnly: null,
  });
  expect(seen.apart).toBeLessThan(3);
  expect(seen.thirds[0]).toBe(seen.thirds[1]);
});

test("a picture of a playing movie has no disk in the air", async ({ open }) => {
  const tower = await open(`<ionah-tower ${MOVIE} speed="0.1" autoplay></ionah-tower>`, SCRIPTS);
  const svg = () =>
    tower.evaluate(async (element) => {
      const blob = await Ionah.picture(element, { type: "image/svg+xml" });
      return (await blob.text()).replace(/ionah-\w+/g, "");
    });
  await expect.poll(async () => (await state(tower)).at).toBe("1");
  const playing = await svg();
  await assign(tower, { autoplay: false, mode: "play", moves: "AB" });
  expect(await svg()).toBe(playing);
  await assign(tower, { moves: "AC" });
  expect(await svg()).not.toBe(playing);
});

test("an MP4 plays the whole movie at the tower's speed, and leaves the tower alone", async ({
  page,
  open,
}) => {
  const tower = await open(
    `<ionah-tower ${MOVIE} speed="40" at="7" lang="de" captions="false"></ionah-tower>`,
    SCRIPTS,
  );
  const [before, events] = [await state(tower), (await heard(page, "change")).length];
  const seen = await tower.evaluate(async (element) => {
    const progress = [];
    const blob = await Ionah.film(element, {
      width: 319,
      onProgress: (done) => progress.push(done),
    });
    const video = Object.assign(document.createElement("video"), {
      src: URL.createObjectURL(blob),
    });
    const thirds = [];
    for (const second of [0.5, 5.3]) {
      video.currentTime = second;
      await new Promise((seeked) => video.addEventListener("seeked", seeked, { once: true }));
      thirds.push(redThird(video));
    }
    const { duration, videoWidth, videoHeight } = video;
    return {
      type: blob.type,
      duration,
      size: [videoWidth, videoHeight],
      thirds,
      progress,
      written,
    };
  });
  expect(seen).toMatchObject({ type: "video/mp4", size: [320, 180], thirds: [0, 2] });
  expect(seen.duration).toBeCloseTo(1.5 + 83 / 40 + 2, 1);
  expect(seen.progress).toEqual(seen.progress.toSorted((a, b) => a - b));
  expect([seen.progress[0], seen.progress.at(-1)]).toEqual([0, 1]);
  expect(seen.written).toContain("Der Algorithmus „62“");
  expect(seen.written.join()).not.toContain("damit");
  expect(await state(tower)).toEqual(before);
  expect(await heard(page, "change")).toHaveLength(events);
});

test("a GIF tells the story, and in play it is of the visitor's game", async ({ open }) => {
  const tower = await open(
    `<ionah-tower ${MOVIE} speed="10" style="--ionah-wood: lime"></ionah-tower>`,
    SCRIPTS,
  );
  const gif = () =>
    tower.evaluate(async (element) => {
      written.length = 0;
      const blob = await Ionah.film(element, { type: "image/gif", width: 192 });
      const decoder = new ImageDecoder({ type: blob.type, data: await blob.arrayBuffer() });
      await decoder.tracks.ready;
      const frameIndex = decoder.tracks.selectedTrack.frameCount - 1;
      const { image: first } = await decoder.decode();
      const { image: last } = await decoder.decode({ frameIndex });
      const seconds = (last.timestamp + last.duration) / 1e6;
      const lime = pixelsOf(first, 192, 108).filter(
        (red, at, data) => at % 4 === 0 && data[at + 1] - Math.max(red, data[at + 2]) > 80,
      ).length;
      return { seconds, lime, thirds: [first, last].map(redThird), words: written.join(" ") };
    });
  const movie = await gif();
  expect(movie.seconds).toBeCloseTo(1.5 + 8.3 + 2, 0);
  expect(movie.thirds).toEqual([0, 1]);
  expect(movie.lime, "the board has the page's wood").toBeGreaterThan(500);
  for (const words of ["Disk 5 is home on C", "83 moves, against 31", "121", "no shorter", "62%"]) {
    expect(movie.words).toContain(words);
  }
  await assign(tower, { mode: "play" });
  await call(tower, "move", "AC");
  expect((await gif()).words).toContain("After 1 move the puzzle is still unsolved.");
});

test("lines break between words without spaces, and run right to left in Hebrew", async ({
  open,
}) => {
  const tower = await open(`<ionah-tower mode="watch" disks="1" lang="ja"></ionah-tower>`, SCRIPTS);
  const rule =
    "大きい円盤の上に、小さい円盤を置いてはいけません。「ルール」を守って、塔を全部動かしましょう。";
  const lines = await tower.evaluate(async (element, ruleIonah) => {
    Ionah.registerLanguage("ja", { ruleIonah });
    const stop = new AbortController();
    const onProgress = (done) => done > 0 && stop.abort();
    await failure(Ionah.film(element, { width: 90, height: 160, signal: stop.signal, onProgress }));
    return written.filter((line) => /\p{sc=Han}|\p{sc=Hiragana}/u.test(line));
  }, rule);
  expect(lines.length).toBeGreaterThan(1);
  expect(lines.join("")).toBe(rule);
  for (const line of lines) expect(line).not.toMatch(/^[、。」盤のを]|「$/);

  await assign(tower, { lang: "he", heading: "Our tower!" });
  const directions = await tower.evaluate(async (element) => {
    Ionah.registerLanguage("he", { ruleIonah: "קטנה על גדולה." });
    const stop = new AbortController();
    const onProgress = (done) => done > 0 && stop.abort();
    await failure(Ionah.film(element, { width: 160, signal: stop.signal, onProgress }));
    return ["קטנה על גדולה.", "Our tower!", " / 1"].map((text) => window.directions[text]);
  });
  expect(directions).toEqual(["rtl", "ltr", "ltr"]);
});

test("what cannot be done is refused by name, and Cancel stops the work", async ({ open }) => {
  const tower = await open(`<ionah-tower ${MOVIE}></ionah-tower>`, SCRIPTS);
  const seen = await tower.evaluate(async (element) => {
    const said = {};
    for (const type of ["video/mp4", "image/gif"]) {
      const stop = new AbortController();
      let frames = 0;
      // A timer only fires if the export leaves the page its turn.
      const onProgress = () => frames++ === 2 && setTimeout(() => stop.abort());
      said[type] = await failure(
        Ionah.film(element, { type, width: 320, signal: stop.signal, onProgress }),
      );
      said[`${type} frames`] = frames < 200;
    }
    said.type = await failure(Ionah.film(element, { type: "video/avi" }));
    said.width = await failure(Ionah.picture(element, { width: 4097 }));
    said.height = await failure(Ionah.picture(element, { width: 4096, height: 15 }));
    said.edges = (await Ionah.picture(element, { width: 4096, height: 16 })).type;
    said.element = await failure(Ionah.picture(document.body));
    delete window.VideoEncoder;
    said.encoder = await failure(Ionah.film(element, { width: 400 }));
    element.speed = 0.13;
    said.slow = await failure(Ionah.film(element));
    element.disks = 64;
    said.tall = await failure(Ionah.film(element));
    element.disks = 65;
    said.broken = await failure(Ionah.film(element));
    return said;
  });
  const like = expect.stringMatching;
  expect(seen).toEqual({
    "video/mp4": like(/^AbortError/),
    "video/mp4 frames": true,
    "image/gif": like(/^AbortError/),
    "image/gif frames": true,
    type: like(/^TypeError.*video\/avi.*video\/mp4 or image\/gif/),
    width: like(/^RangeError: width.*4096/),
    height: like(/^RangeError: height.*16 to/),
    edges: "image/png",
    element: like(/^TypeError.*ionah-tower/),
    encoder: like(/^NotSupportedError.*GIF/),
    slow: like(/^RangeError.*10 minutes/),
    tall: like(/^RangeError.*10 minutes/),
    broken: like(/^InvalidStateError/),
  });
});
