import type { Explainer } from "./explainer.ts";

export const explainCombineRule: Explainer = () => null;
