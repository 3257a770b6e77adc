/** How far a span must move to lie within another, or to start there if it is the longer. */
function overshoot(start: number, end: number, from: number, to: number): number {
  return start < from ? start - from : Math.max(0, Math.min(end - to, start - from));
}

function pixels(length: string): number {
  return Number.parseFloat(length) || 0;
}

/** As `scrollIntoView` to the nearest edge, except that it never scrolls a page around this one. */
export function scrollWithinPage(element: Element | null | undefined): void {
  if (!element) return;
  const margin = pixels(getComputedStyle(element).scrollMarginTop);
  for (let box = element.parentElement; box; box = box.parentElement) {
    const style = getComputedStyle(box);
    if (!/auto|scroll/.test(style.overflow)) continue;
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const { x, y } = box.getBoundingClientRect();
    // A sticky heading covers the top of a list.
    const covered = pixels(style.scrollPaddingTop);
    box.scrollBy(
      overshoot(left, right, x, x + box.clientWidth),
      overshoot(top - margin, bottom + margin, y + covered, y + box.clientHeight),
    );
  }
}
