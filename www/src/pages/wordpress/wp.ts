// What the block uses of WordPress's globals.

import type * as React from "react";
import type { Values } from "../../kit/address/write";

/** The options are in their stored form: see `toStored`. */
export interface Attributes {
  options: Values;
}

export interface Editing {
  attributes: Attributes;
  isSelected: boolean;
  setAttributes(attributes: Attributes): void;
}

export interface Shortcode {
  named: Record<string, string>;
  /** The flags. */
  numeric: string[];
}

interface Block {
  icon: React.ReactElement;
  edit: React.FC<Editing>;
  save(): null;
  transforms: { from: { type: "shortcode"; tag: string; transform(found: Shortcode): unknown }[] };
}

type Control<Value, More> = React.FC<{ label: string; onChange(value: Value): void } & More>;
type TextField = Control<string, { value: string; help?: string }>;

interface WordPress {
  blocks: {
    registerBlockType(name: string, block: Block): void;
    createBlock(name: string, attributes: Attributes): unknown;
  };
  blockEditor: { InspectorControls: React.FC<React.PropsWithChildren>; useBlockProps(): object };
  components: {
    PanelBody: React.FC<React.PropsWithChildren<{ title: string }>>;
    RangeControl: Control<number | undefined, { value: number; min: number; max: number }>;
    SelectControl: Control<string, { value: string; options: { value: string; label: string }[] }>;
    TextControl: TextField;
    TextareaControl: TextField;
    ToggleControl: Control<boolean, { checked: boolean }>;
  };
  element: Pick<typeof React, "createElement" | "Fragment">;
  htmlEntities: { decodeEntities(html: string): string };
}

/** From plugin.php. */
interface Site {
  scripts: string[];
  lang: string;
}

export const { wp, ionahSite: site } = globalThis as unknown as { wp: WordPress; ionahSite: Site };
