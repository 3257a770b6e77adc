// A class of operands with one type is told by its letter as well as its colour.

const colourCount = 5;

export function classLetter(index: number): string {
  return index < 26 ? String.fromCharCode("A".charCodeAt(0) + index) : String(index + 1);
}

/** For `data-class`, which picks the colour. */
export function classColour(index: number | null): number | undefined {
  return index === null ? undefined : index % colourCount;
}
