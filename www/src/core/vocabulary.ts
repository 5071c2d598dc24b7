import type { Vocabulary } from "../kit/address/read";
import { OPTIONS } from "./options";

/** The options of `<ionah-tower>`. */
export const TOWER: Vocabulary = { names: OPTIONS, prose: ["heading", "task", "remember", "link"] };
