import { html, type TemplateResult } from "lit";
import { encode } from "uqr";
import { sign } from "../../../kit/controls/signs";
import type { StationSpeaker } from "../words";

/** The address with a puzzle in its fragment, which keeps the museum's own options there. */
function linkTo(address: string, options: Readonly<Record<string, string>>): string {
  const url = new URL(address);
  const own = Object.fromEntries(new URLSearchParams(url.hash.slice(1)));
  url.hash = String(new URLSearchParams({ ...own, ...options }));
  return url.href;
}

/** A QR code that opens this puzzle on the visitor's phone, in their language. */
export function takeHome(
  address: string,
  puzzle: Readonly<Record<string, string>>,
  speaker: StationSpeaker,
): TemplateResult {
  const link = linkTo(address, { ...puzzle, lang: speaker.lang });
  const { data, size } = encode(link, { ecc: "L", boostEcc: true, border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return html`<figure class="take-home" part="take-home">
    <svg viewBox="0 0 ${size} ${size}" shape-rendering="crispEdges" role="img" aria-label=${link}><path d=${squares.join("")}></path></svg>
    <figcaption class="abreast" dir=${speaker.dir}>${sign("phone")}<span>${speaker.say("stationTakeHome")}</span></figcaption>
  </figure>`;
}
