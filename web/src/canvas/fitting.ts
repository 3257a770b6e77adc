import type { Size } from "../controls/use-size.ts";

const margin = 12;
const largestFit = 1.15;

export function fittedScale(scene: Size, viewport: Size): number {
  const scale = Math.min(
    (viewport.width - 2 * margin) / scene.width,
    (viewport.height - 2 * margin) / scene.height,
  );
  return Math.max(0.01, Math.min(scale, largestFit));
}
