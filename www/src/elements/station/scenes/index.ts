import type { Scenes } from "../tour";
import { Film } from "./film";
import { Invent } from "./invent";
import { Ladder } from "./ladder";
import { Legend } from "./legend";
import { Why } from "./why";

export const scenes: Scenes = {
  play: Ladder,
  magnets: Ladder,
  film: Film,
  why: Why,
  legend: Legend,
  invent: Invent,
};
