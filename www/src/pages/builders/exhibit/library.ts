// The builder uses ionah.js as any page would: through the global that it defines.

import type * as api from "../../../api/tower";
import { ready as extrasReady } from "../../../core/extras";

declare const Ionah: typeof api;

export const ready: Promise<unknown> = Promise.all([Ionah.ready, extrasReady]);
