// What is written on one node, and where.
import { shorten } from "../controls/format.ts";
import type { Size } from "../controls/use-size.ts";
import type { TreeNode } from "../engine/replies.ts";
import { allChips, type Chip, chipHeight, chipWidth, foldedChips } from "../types/chips.ts";
import { textWidth } from "../types/text-width.ts";
import type { TypeRow } from "../types/type-rows.ts";

export const titleHeight = 24;
export const titleFontSize = 13;
export const captionFontSize = 10;

const padding = 8;
const gap = 3;
const noteHeight = 13;
const narrowest = 44;
const longestLabel = 44;
const longestCaption = 26;
const longestMode = 14;
const mostNotes = 2;
const widestChipLine = 230;

export interface Card {
  width: number;
  height: number;
  label: string;
  variable: string;
  /** Small text: the predicates, and the modes beside each row of chips. */
  captions: { text: string; x: number; y: number; anchor: "middle" | "end" }[];
  chips: { chip: Chip; x: number; y: number }[];
}

function notesOf({ predicates, transform, label }: TreeNode): string[] {
  const tests = predicates.filter((name) => name !== label);
  // The outermost fragment comes last, and is the one that the pattern names.
  const notes = tests.slice(-mostNotes).map((name) => `if ${shorten(name, longestCaption)}`);
  if (tests.length > mostNotes) notes[0] += ` +${tests.length - mostNotes}`;
  return transform ? [...notes, `→ ${shorten(transform, longestCaption)}`] : notes;
}

function rowCaption({ resultIndex, modes: [first, ...others] }: TypeRow): string {
  const mode = first === "DefaultMode" ? "default" : first && shorten(first, longestMode);
  return [resultIndex !== null && `#${resultIndex}`, mode, others.length && `+${others.length}`]
    .filter(Boolean)
    .join(" ");
}

/** Places the rows from (0, 0), wrapping the long ones. */
function layOutRows(rows: TypeRow[], unfolded: boolean): Omit<Card, "label" | "variable"> {
  const captionWidth = Math.max(
    0,
    ...rows.map((row) => textWidth(rowCaption(row), captionFontSize)),
  );
  const left = captionWidth && captionWidth + 2 * gap;
  const captions: Card["captions"] = [];
  const chips: Card["chips"] = [];
  let width = 0;
  let y = 0;
  for (const row of rows) {
    const text = rowCaption(row);
    if (text) captions.push({ text, x: captionWidth, y: y + chipHeight / 2, anchor: "end" });
    let x = left;
    for (const chip of unfolded ? allChips(row.types) : foldedChips(row.types)) {
      if (x > left && x - left + chipWidth(chip) > widestChipLine) {
        x = left;
        y += chipHeight + gap;
      }
      chips.push({ chip, x, y });
      width = Math.max(width, x + chipWidth(chip));
      x += chipWidth(chip) + gap;
    }
    y += chipHeight + gap;
  }
  return { width, height: y, captions, chips };
}

/** `least` keeps room for types that the node has at another time. */
export function layOutCard(node: TreeNode, rows: TypeRow[], unfolded: boolean, least?: Size): Card {
  const label = shorten(node.label, longestLabel);
  const variable = node.name && `${label ? ":" : ""}$${shorten(node.name, longestCaption)}`;
  const notes = notesOf(node);
  const types = layOutRows(rows, unfolded);
  const contentWidth = Math.max(
    textWidth(label + variable, titleFontSize),
    types.width,
    ...notes.map((note) => textWidth(note, captionFontSize)),
  );
  const width = Math.max(least?.width ?? narrowest, contentWidth + 2 * padding);

  const notesTop = titleHeight + gap;
  const typesTop = notesTop + notes.length * noteHeight + 2;
  const typesLeft = (width - types.width) / 2;
  const moved = <T extends { x: number; y: number }>(item: T): T => ({
    ...item,
    x: item.x + typesLeft,
    y: item.y + typesTop,
  });
  const noteCaptions = notes.map((text, index) => ({
    text,
    x: width / 2,
    y: notesTop + (index + 0.5) * noteHeight,
    anchor: "middle" as const,
  }));
  const hasBody = notes.length + rows.length > 0;
  return {
    width,
    height: Math.max(least?.height ?? 0, hasBody ? typesTop + types.height + 2 : titleHeight),
    label,
    variable,
    captions: [...noteCaptions, ...types.captions.map(moved)],
    chips: types.chips.map(moved),
  };
}
