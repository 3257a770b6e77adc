// The size of each pattern's card and of its parts. Inputs sit along its top, results along its foot.
import { shorten } from "../controls/format.ts";
import type { Size } from "../controls/use-size.ts";
import type { CombineNode, CombineOperand } from "../engine/replies.ts";
import { textWidth } from "../types/text-width.ts";

export const fontSize = 12;
export const smallFontSize = 10.5;
export const portHeight = 22;
export const badgeWidth = 17;
export const lineHeight = 15;
export const padding = 7;
const portGap = 5;
const codeColumns = 44;
const mostLines = 8;

export interface Box extends Size {
  x: number;
  y: number;
}

export interface Port extends Box {
  operand: CombineOperand;
  /** Its position among the node's operands. */
  index: number;
  text: string;
  type: string;
}

export interface Card extends Size {
  /** The node's position in the rule. */
  index: number;
  node: CombineNode;
  body: Box;
  title: string;
  /** Small print under the title. */
  lines: string[];
  ports: Port[];
}

function wrapped(code: string): string[] {
  const pieces = new RegExp(
    `.{1,${codeColumns}}(?: |$)|.{1,${codeColumns - 1}}\\W|.{${codeColumns}}`,
    "g",
  );
  return code.split("\n").flatMap((line) => line.trim().match(pieces) ?? []);
}

function linesOf(node: CombineNode): string[] {
  const facts = [
    node.isRoot && "root",
    node.name && `$${node.name}`,
    node.order?.swappedIn === null && "this order only",
  ].filter(Boolean);
  const lines = [
    facts.join(" · "),
    node.fragment && `from ${shorten(node.fragment, 32)}`,
    ...wrapped(node.flags.join(", ")),
    ...(node.kind === "anyOpcode" ? wrapped(node.records.map(({ name }) => name).join(", ")) : []),
    ...wrapped(node.code),
  ].filter(Boolean);
  return lines.length > mostLines ? [...lines.slice(0, mostLines - 1), "…"] : lines;
}

function portOf(operand: CombineOperand, index: number): Port {
  const text = shorten(operand.text, 24);
  const type = shorten(operand.type.replace(/^GITypeOf<(.*)>$/, "like $1"), 24);
  const width =
    (operand.typeClass === null ? 0 : badgeWidth) +
    textWidth(text, fontSize) +
    (type ? textWidth(` ${type}`, smallFontSize) : 0) +
    2 * padding;
  return { operand, index, text, type, width, height: portHeight, x: 0, y: 0 };
}

const widthOf = (row: Port[]): number =>
  row.reduce((sum, { width }) => sum + width + portGap, portGap);

function arrange(row: Port[], cardWidth: number, y: number): Port[] {
  let x = (cardWidth - widthOf(row)) / 2 + portGap;
  return row.map((port) => {
    const placed = { ...port, x, y };
    x += port.width + portGap;
    return placed;
  });
}

export function cardOf(node: CombineNode, index: number): Card {
  const ports = node.operands.map(portOf);
  const results = ports.filter(({ operand }) => operand.isResult);
  const inputs = ports.filter(({ operand }) => !operand.isResult);
  const title = node.kind === "code" ? "C++" : shorten(node.label, 40);
  const lines = linesOf(node);
  const textWidths = [textWidth(title, fontSize), ...lines.map((l) => textWidth(l, smallFontSize))];
  const width = Math.max(Math.max(...textWidths) + 2 * padding, widthOf(inputs), widthOf(results));

  // A row of ports straddles the body's edge.
  const overhang = (row: Port[]): number => (row.length > 0 ? portHeight / 2 : 0);
  const textHeight = (lines.length + 1) * lineHeight + padding;
  const body = {
    x: 0,
    y: overhang(inputs),
    width,
    height: overhang(inputs) + textHeight + overhang(results),
  };
  const height = body.y + body.height + overhang(results);
  return {
    ...{ index, node, width, height, body, title, lines },
    ports: [...arrange(results, width, height - portHeight), ...arrange(inputs, width, 0)],
  };
}
