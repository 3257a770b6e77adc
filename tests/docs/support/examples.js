// Finds the examples in a page of the manual, and what the page claims of each.
import { parse } from "node-html-parser";
import { playgroundAttributes, reader } from "../../../scripts/manual/markdown.js";

/** As the reader sees it, without the marks of code and links. */
const plainText = ({ children }) => children.map(({ content }) => content).join("");

/** Each row of the table that starts at `start`, by the headings of its columns. */
function readTable(tokens, start) {
  const lines = [];
  for (let index = start; tokens[index].type !== "table_close"; index++) {
    if (tokens[index].type === "tr_open") lines.push([]);
    if (tokens[index].type === "inline") lines.at(-1).push(plainText(tokens[index]));
  }
  const [headings, ...rows] = lines;
  return rows.map((cells) => Object.fromEntries(cells.map((cell, at) => [headings[at], cell])));
}

/** A block is a playground, or it may be HTML that shows how to write some. */
function playgroundsIn(token) {
  if (token.info === "html") return parse(token.content).querySelectorAll("tdlens-playground");
  const attributes = playgroundAttributes(token);
  return attributes ? [{ text: token.content, attributes }] : [];
}

/**
 * A playground's `claim` is the table that directly follows it, and its `quotation` the next block
 * of what llvm-tblgen prints.
 */
export function playgroundsOf({ path, markdown }) {
  const tokens = reader.parse(markdown, {});
  const examples = [];
  tokens.forEach((token, index) => {
    if (token.info === "text llvm-tblgen") examples.at(-1).quotation = token.content;
    for (const { text, attributes } of playgroundsIn(token)) {
      const claim = tokens[index + 1]?.type === "table_open" ? readTable(tokens, index + 1) : [];
      examples.push({ place: `${path}:${token.map[0] + 1}`, text, attributes, claim });
    }
  });
  return examples;
}

/** The blocks of code that start with `prefix`, or are in `language`. */
export function blocksOf({ path, markdown }, { prefix = "", language }) {
  return reader
    .parse(markdown, {})
    .filter(({ type }) => type === "fence" || type === "code_block")
    .filter(({ info, content }) => content.startsWith(prefix) && (language ?? info) === info)
    .map(({ map, content }) => ({ place: `${path}:${map[0] + 1}`, path, text: content }));
}

const squeeze = (text) => text.replace(/[ \t]+/g, " ").replace(/\s*\n\s*/g, "\n");

/** Whether `output` has the text of `quotation`, in which `…` stands for anything left out. */
export function isQuotedFrom(output, quotation) {
  let rest = squeeze(output);
  return squeeze(quotation)
    .split("…")
    .map((part) => part.trim())
    .every((part) => {
      const start = rest.indexOf(part);
      rest = rest.slice(start + part.length);
      return start >= 0;
    });
}
