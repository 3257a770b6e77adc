import { randomSource } from "../reference/support/mutations.js";

/** Seeded choices of lines that repeat and resemble one another, as TableGen's do. */
export function lineSource(seed) {
  const random = randomSource(seed);
  const below = (count) => Math.floor(random() * count);
  const line = () => ["", "}", "\t// é 😀", "-- a", `def R${below(9)} : Register;`][below(5)];
  const lines = (most) => Array.from({ length: below(most + 1) }, line);
  function edited(before) {
    const after = [...before];
    for (let edits = below(4); edits >= 0; edits--) {
      after.splice(below(after.length + 1), below(3), ...lines(2));
    }
    return after;
  }
  return { below, lines, edited };
}
