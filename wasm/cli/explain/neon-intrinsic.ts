import type { Explainer } from "./explainer.ts";

export const explainNeonIntrinsic: Explainer = () => null;
