import type { Link, PatternDetail, Reason, TreeNode } from "tdlens";
import { printable } from "../diagnostics.ts";
import { formatPlace, section } from "./lines.ts";

export interface NodeReason {
  node: number;
  result: number;
  /** The modes with the same types. The reason is that of the first. */
  modes: string[];
  reason: Reason;
}

/** What `tdlens explain --json` prints. */
export interface Explanation {
  pattern: PatternDetail;
  /** For the pattern's first form. */
  reasons: NodeReason[];
  dropped: { title: string; reason: string }[];
  /** Some other patterns that the same line makes, or that select the same instruction. */
  others: string[];
}

const mostTypes = 6;
const mostCitations = 3;

function formatLink({ text, citations }: Link): string {
  const lines = citations
    .slice(0, mostCitations)
    .map(({ label, place, text }) => `${formatPlace(place)}: ${label}: ${text}`);
  return [text, ...lines].join("\n       ");
}

/** Nodes share most of their links, so each is printed once and referred to by its number. */
class Footnotes {
  readonly #numbers = new Map<string, number>();

  refer(links: Link[]): string {
    const numbers = links.map(formatLink).map((text) => {
      if (!this.#numbers.has(text)) this.#numbers.set(text, this.#numbers.size + 1);
      return this.#numbers.get(text);
    });
    return numbers.length > 0 ? `  [${numbers.join(" ")}]` : "";
  }

  lines(): string[] {
    return [...this.#numbers].map(([text, number]) => `${`${number}.`.padEnd(4)}${text}`);
  }
}

function formatTypes(node: TreeNode, reasons: NodeReason[], footnotes: Footnotes): string[] {
  return node.results.flatMap((groups, result) => {
    const prefix = node.results.length > 1 ? `result ${result + 1}: ` : "";
    if (groups.length === 0) return [`${prefix}unknown`];
    const own = reasons.filter((each) => each.node === node.id && each.result === result);
    return groups.map(({ modes, types }, index) => {
      const names = types.slice(0, mostTypes).map(({ name }) => name);
      if (types.length > mostTypes) names.push(`and ${types.length - mostTypes} more`);
      const where = groups.length > 1 ? ` in ${modes.join(", ")}` : "";
      const links = footnotes.refer(own[index]?.reason.links ?? []);
      return `${prefix}${names.join(" ") || "no type"}${where}${links}`;
    });
  });
}

type Row = [node: string, types: string];

function rowsOf(node: TreeNode, depth: number, describe: (node: TreeNode) => string[]): Row[] {
  const label = [node.label, node.name && `$${node.name}`].filter(Boolean).join(":");
  const checks = node.predicates.length > 0 ? ` if ${node.predicates.join(", ")}` : "";
  const [first = "", ...rest] = [
    ...describe(node),
    ...node.marks.map(({ kind, text }) => `${kind}: ${text}`),
  ];
  return [
    ["  ".repeat(depth) + label + checks, first],
    ...rest.map((line): Row => ["", line]),
    ...node.children.flatMap((child) => rowsOf(child, depth + 1, describe)),
  ];
}

export function formatExplanation(
  { pattern, reasons, dropped, others }: Explanation,
  othersTitle: string,
): string {
  const { row, predicates, expansions, marks, forms } = pattern;
  const footnotes = new Footnotes();
  const [source = [], result = []] = [forms[0]?.source, forms[0]?.result].map((root) =>
    root ? rowsOf(root, 0, (node) => formatTypes(node, reasons, footnotes)) : [],
  );
  const width = [...source, ...result].reduce((most, [label]) => Math.max(most, label.length), 0);
  const align = ([label, types]: Row) => `${label.padEnd(width)}  ${types}`;

  const lines = [
    `${formatPlace(row.place)}: ${row.name}`,
    `  ${row.source} -> ${row.result}`,
    ...expansions.map(({ text, place }) => `  made by ${text} at ${formatPlace(place)}`),
    ...predicates.map(({ name }) => `  needs ${name}`),
    ...marks.map(({ kind, text }) => `  ${kind}: ${text}`),
    ...section("Source", source.map(align)),
    ...section("Result", result.map(align)),
    ...section("Why", footnotes.lines()),
    ...section(
      "Other forms",
      forms.slice(1).map(({ text }) => text),
    ),
    ...section(
      "Dropped",
      dropped.map(({ title, reason }) => `${title}: ${reason}`),
    ),
    ...section(othersTitle, others),
  ];
  return printable(`${lines.join("\n")}\n`);
}
