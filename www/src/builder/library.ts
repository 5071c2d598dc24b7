// The builder uses ionah.js as any page would: through the global that it defines.

import type * as api from "../api";

declare const Ionah: typeof api;

export const { Puzzle, ready } = Ionah;
