// The block in WordPress's editor. plugin.php draws it for visitors.

import type { ReactElement } from "react";
import { OPTIONS, type Written } from "../../core/options";
import { TOWER } from "../../core/vocabulary";
import { entriesOf, type Values } from "../../kit/address/write";
import { fromStored, toStored } from "../../kit/files/shortcode";
import { settings } from "./settings";
import { type Editing, type Shortcode, site, wp } from "./wp";

const { createElement: h, Fragment } = wp.element;

/** As in block.json. */
const BLOCK = "ionah/tower";

function converted(values: Values, convert: (value: string) => string): Values {
  return Object.fromEntries(entriesOf(values).map(([key, value]) => [key, convert(String(value))]));
}

const supplied = new WeakSet<Document>();

/** The editor may show the post in a frame, which has custom elements of its own. */
function supplyScripts(tower: Element | null): void {
  const page = tower?.ownerDocument;
  if (!page || supplied.has(page)) return;
  supplied.add(page);
  for (const src of site.scripts) {
    page.head.append(Object.assign(page.createElement("script"), { src, async: false }));
  }
}

function preview(options: Written, playable: boolean): ReactElement {
  return h("ionah-tower", {
    ...Object.fromEntries(OPTIONS.map((option) => [option, options[option]])),
    lang: options.lang || site.lang,
    kiosk: undefined,
    forget: "",
    ref: supplyScripts,
    // The first click selects the block.
    style: { pointerEvents: playable ? "auto" : "none" },
  });
}

function Edit({ attributes, isSelected, setAttributes }: Editing): ReactElement {
  const options = converted(attributes.options, (stored) =>
    fromStored(wp.htmlEntities.decodeEntities(stored)),
  );
  const choose = (changes: Written): void =>
    setAttributes({ options: converted({ ...options, ...changes }, toStored) });
  return h(
    Fragment,
    null,
    h(wp.blockEditor.InspectorControls, null, settings(options, choose)),
    h("div", wp.blockEditor.useBlockProps(), preview(options, isSelected)),
  );
}

/** A word processor curls the quotes round a value. */
function fromShortcode({ named, numeric }: Shortcode): unknown {
  const flags = Object.fromEntries(numeric.map((flag) => [flag.toLowerCase(), ""]));
  const values = Object.entries(named).map(([option, value]) => [
    option,
    TOWER.prose?.includes(option) ? value : value.replace(/[“”„″]/g, ""),
  ]);
  return wp.blocks.createBlock(BLOCK, { options: { ...flags, ...Object.fromEntries(values) } });
}

wp.blocks.registerBlockType(BLOCK, {
  icon: h("svg", { viewBox: "0 0 24 24" }, h("path", { d: "M3 5h18v4H3zm3 5h12v4H6zm3 5h6v4H9z" })),
  edit: Edit,
  save: () => null,
  transforms: { from: [{ type: "shortcode", tag: "ionah", transform: fromShortcode }] },
});
