// The front page is the table of contents: the sidebar has its headings and the pages under each.
import { fileLinks, reader } from "./markdown.js";
import { allPages, builtPath, frontPage, titleOf, writtenPages } from "./pages.js";

/** @typedef {{ address: string, title: string }} Entry */

/** @param {import("./pages.js").Page} page */
function entryOf({ path, markdown }) {
  return { address: builtPath(path), title: titleOf(markdown) };
}

/** @returns {{ title: string, entries: Entry[] }[]} */
export function navigation() {
  const pages = allPages();
  const contents = pages.find(({ path }) => path === frontPage)?.markdown ?? "";
  const known = pages.map(entryOf);
  const listed = new Set([builtPath(frontPage)]);
  const isNew = (/** @type {Entry} */ { address }) => !listed.has(address) && listed.add(address);

  const [, ...parts] = contents.split(/^## /m);
  const sections = parts.map((part) => ({
    title: part.slice(0, part.indexOf("\n")),
    entries: fileLinks(reader.parse(part, {}), frontPage)
      .flatMap(({ path }) => known.filter(({ address }) => address === builtPath(path)))
      .filter(isNew),
  }));
  sections.push({ title: "More", entries: writtenPages().map(entryOf).filter(isNew) });
  return sections.filter(({ entries }) => entries.length > 0);
}
