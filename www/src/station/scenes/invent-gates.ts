// The closed routes as barred flights over the board, with the red cross that closed them.

import { html, nothing, svg, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import type { IonahTower } from "../../api";
import { allowedMoves } from "../../lab/parts/routes";
import { columnOf } from "../view/columns";

/** In a drawing 300 wide, with a post in the middle of each third. A long flight goes over the short. */
const FLIGHTS = [
  { left: "A", right: "B", from: 60, to: 140, rise: 13 },
  { left: "B", right: "C", from: 160, to: 240, rise: 13 },
  { left: "A", right: "C", from: 46, to: 254, rise: 33 },
];

function gate({ left, right, from, to, rise }: (typeof FLIGHTS)[number], open: string[]): unknown {
  const [onward, back] = [left + right, right + left].map((route) => !open.includes(route));
  if (!onward && !back) return nothing;
  const middle = (from + to) / 2;
  const slope = (Math.atan2(2 * rise, middle - from) * 180) / Math.PI;
  const head = (x: number, degrees: number): unknown =>
    svg`<path transform="translate(${x}) rotate(${degrees})" d="M-6-4 0 0-6 4"/>`;
  return svg`<g class="gate" data-closed=${[onward && left + right, back && right + left].filter(Boolean).join(" ")}>
    <path class="flight" d="M${from} 0Q${middle} ${-2 * rise} ${to} 0"/>
    ${onward ? head(to, slope) : nothing}${back ? head(from, 180 - slope) : nothing}
    <g transform="translate(${middle} ${-rise})"><circle r="7.5"/><path class="cross" d="m-3-3 6 6m0-6-6 6"/></g>
  </g>`;
}

/** The gates of one tower. They stand beside it in the page, and keep to its board. */
export class Gates {
  readonly #tower: IonahTower;
  readonly #routes: string;
  #drawing: SVGElement | undefined;
  readonly #resizes = new ResizeObserver(() => this.#place());

  constructor(tower: IonahTower, routes: string) {
    this.#tower = tower;
    this.#routes = routes;
  }

  draw(): TemplateResult {
    const open = allowedMoves(this.#routes, 3);
    return html`<svg class="gates" viewBox="0 -42 300 42" aria-hidden="true" ${ref(this.#attach)}>${FLIGHTS.map((flight) => gate(flight, open))}</svg>`;
  }

  readonly #attach = (drawing: Element | undefined): void => {
    this.#drawing = drawing as SVGElement | undefined;
    this.#resizes.disconnect();
    if (drawing) this.#resizes.observe(this.#tower);
  };

  #place(): void {
    const [first, last] = ["A", "C"].map((post) => columnOf(this.#tower, post));
    if (!first || !last) return;
    const { x, y } = this.#tower.getBoundingClientRect();
    const box = { left: first.left - x, top: first.top - y, width: last.right - first.left };
    for (const [side, length] of Object.entries(box)) {
      this.#drawing?.style.setProperty(side, `${length}px`);
    }
  }
}
