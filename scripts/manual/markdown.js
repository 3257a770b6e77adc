// Renders Markdown that is written for GitHub as pages of the site.
import { posix, relative, resolve } from "node:path";
import { slug } from "github-slugger";
import markdownIt from "markdown-it";
import anchor from "markdown-it-anchor";
import { docsDir } from "../lib/paths.js";
import { builtPath } from "./pages.js";

/** @typedef {import("markdown-it").Token} Token */

/**
 * A `tablegen` block is a playground, with the attributes that follow that word, unless it is marked
 * as an `excerpt`. GitHub reads only the first word.
 * @param {Token} token
 * @returns {Record<string, string> | undefined}
 */
export function playgroundAttributes({ type, info }) {
  const [language, ...settings] = info.split(" ");
  if (type !== "fence" || language !== "tablegen" || settings.includes("excerpt")) return undefined;
  return Object.fromEntries(settings.map((setting) => setting.split("=")));
}

/**
 * The links and images of a page that lead to files. Each `path` is relative to docs/.
 * @param {Token[]} tokens
 * @param {string} page
 */
export function fileLinks(tokens, page) {
  return tokens
    .flatMap(({ children }) => children ?? [])
    .flatMap((token) => {
      const attribute = token.type === "image" ? "src" : "href";
      const address = String(token.attrGet(attribute) ?? "");
      const [, file, fragment = ""] = /^([^#:]+)(#.*)?$/.exec(address) ?? [];
      if (!file) return [];
      return [{ token, attribute, fragment, path: posix.join(posix.dirname(page), file) }];
    });
}

/**
 * Every address is relative, so that the site works under any path.
 * @param {import("markdown-it").StateCore} state
 */
function linkToBuiltFiles({ tokens, env }) {
  const source = /** @type {{ inputPath: string } | undefined} */ (env.page);
  if (!source) return;
  const page = relative(docsDir, resolve(source.inputPath));
  for (const { token, attribute, fragment, path } of fileLinks(tokens, page)) {
    token.attrSet(attribute, posix.relative(posix.dirname(page), builtPath(path)) + fragment);
  }
}

/** @param {import("markdown-it").StateCore} state */
function embedPlaygrounds({ tokens, md }) {
  const { escapeHtml } = md.utils;
  for (const token of tokens) {
    const attributes = playgroundAttributes(token);
    if (!attributes) continue;
    const list = Object.entries(attributes).map(([name, text]) => ` ${name}="${escapeHtml(text)}"`);
    const text = escapeHtml(token.content);
    token.type = "html_block";
    token.content = `<tdlens-playground${list.join("")}>${text}</tdlens-playground>\n`;
  }
}

/** @param {import("markdown-it").StateCore} state */
function makeAccessible({ tokens }) {
  tokens.forEach((token, index) => {
    // These scroll sideways on a phone, which a keyboard must be able to do too.
    if (["table_open", "fence", "code_block"].includes(token.type)) token.attrSet("tabindex", "0");
    const [content, close] = tokens.slice(index + 1, index + 3);
    if (token.type === "th_open" && content?.content === "" && close) token.tag = close.tag = "td";
  });
}

/** Parses a page as it is written. */
export const reader = markdownIt({ html: true });

export const renderer = markdownIt({ html: true })
  .use(anchor, {
    level: 2,
    slugify: slug,
    tabIndex: false,
    permalink: anchor.permalink.headerLink(),
  })
  .use(({ core }) => {
    for (const rule of [linkToBuiltFiles, embedPlaygrounds, makeAccessible]) {
      core.ruler.push(rule.name, rule);
    }
  });
