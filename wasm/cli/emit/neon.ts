import type { Emitter } from "../report.ts";

export const neonEmitters: Record<string, Emitter> = {};
