import { existsSync, readFileSync, statSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { parse } from "node-html-parser";
import { expect, test } from "vitest";
import { filesUnder } from "../../scripts/lib/output.js";
import { distDir, docsDir, root } from "../../scripts/lib/paths.js";
import { renderer } from "../../scripts/manual/markdown.js";

const siteDir = join(distDir, "site");
const explorer = join(siteDir, "index.html");

function readPages(files, toHtml) {
  return new Map(files.map((file) => [file, parse(toHtml(readFileSync(file, "utf8")))]));
}

const withEnding = (folder, ending) => filesUnder(folder).filter((file) => file.endsWith(ending));
const built = readPages(withEnding(siteDir, ".html"), String);
const written = readPages([join(root, "README.md"), ...withEnding(docsDir, ".md")], (markdown) =>
  renderer.render(markdown),
);

/** Links to other sites are passed over, but nothing may be loaded from one. */
function addressesOf(page) {
  return page
    .querySelectorAll("[href], [src]")
    .filter((element) => !(element.tagName === "A" && /^https?:/.test(element.attributes.href)))
    .map(({ attributes }) => attributes.href ?? attributes.src)
    .filter((address) => !address.startsWith("data:"));
}

/** An address that leaves `top`, as one that starts with a slash does, is dead under a sub-path. */
function deadLinks(pages, top, folderPage) {
  const isLive = (url) => {
    if (url.protocol !== "file:") return false;
    const path = fileURLToPath(url);
    if (!path.startsWith(top) || !existsSync(path)) return false;
    const file = statSync(path).isDirectory() ? join(path, folderPage) : path;
    // The explorer's fragment is its state.
    if (!url.hash || file === explorer) return existsSync(file);
    return Boolean(pages.get(file)?.getElementById(decodeURIComponent(url.hash.slice(1))));
  };
  return [...pages].flatMap(([file, page]) =>
    addressesOf(page)
      .filter((address) => !isLive(new URL(address, pathToFileURL(file))))
      .map((address) => `${relative(top, file)}: ${address}`),
  );
}

test("no link or anchor is dead in the built site", () => {
  expect(built.size).toBeGreaterThan(written.size);
  expect(deadLinks(built, siteDir, "index.html")).toEqual([]);
});

test("no link or anchor is dead in the README and the docs, as GitHub shows them", () => {
  expect(deadLinks(written, root, "")).toEqual([]);
});

test("a missing file, a missing anchor and an absolute address are dead", () => {
  const addresses = ["absent.md", "#absent", "/README.md"];
  const links = ["#here", "docs", ...addresses].map((address) => `<a href="${address}"></a>`);
  const pages = new Map([[join(root, "README.md"), parse(`<p id="here">${links.join("")}</p>`)]]);
  expect(deadLinks(pages, root, "")).toEqual(addresses.map((address) => `README.md: ${address}`));
});

test("the contents and the list of codes lead to every page of the manual", () => {
  const lists = ["docs/index.html", "docs/diagnostics/index.html"].map((at) => join(siteDir, at));
  const listed = lists.flatMap((file) =>
    addressesOf(built.get(file)).map((to) => fileURLToPath(new URL(to, pathToFileURL(file)))),
  );
  const manual = [...built.keys()].filter((file) => file.startsWith(join(siteDir, "docs/")));
  expect(manual.filter((file) => !listed.includes(file))).toEqual([]);
});
