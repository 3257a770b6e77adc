/** How many rows each key moves. */
export const rowSteps: Record<string, number> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: 10,
  PageUp: -10,
  End: Number.POSITIVE_INFINITY,
  Home: Number.NEGATIVE_INFINITY,
};

export function clamp(index: number, count: number): number {
  return Math.max(0, Math.min(index, count - 1));
}
