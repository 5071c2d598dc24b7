// The entry of dist/ionah-figures.js and dist/ionah-figures.mjs. It must not import the tower's wasm.

import type { FigureTagNameMap } from "../../api/figures";
import { define, type ElementClass } from "../../kit/element/define";
import { Balance } from "./balance/element";
import { Counter } from "./counter/element";
import { Crossings } from "./crossings/element";
import { Legend } from "./legend/element";
import { PositionMap } from "./map/element";
import { Ratios } from "./ratios/element";
import { Recipe } from "./recipe/element";
import { Steps } from "./steps/element";
import { Table } from "./table/element";

const FIGURES: Record<keyof FigureTagNameMap, ElementClass> = {
  "ionah-counter": Counter,
  "ionah-steps": Steps,
  "ionah-table": Table,
  "ionah-ratios": Ratios,
  "ionah-crossings": Crossings,
  "ionah-map": PositionMap,
  "ionah-legend": Legend,
  "ionah-balance": Balance,
  "ionah-recipe": Recipe,
};

for (const [name, figure] of Object.entries(FIGURES)) define(name, figure);
