import { posix } from "node:path";
import { diagnosticPages } from "./diagnostic-pages.js";
import { renderer } from "./markdown.js";
import { navigation } from "./navigation.js";
import { builtPath, titleOf } from "./pages.js";

/** @typedef {{ filePathStem: string, rawInput: string }} Source */

/**
 * Eleventy comes without types.
 * @typedef {Record<"setLibrary" | "amendLibrary" | "addGlobalData" | "addTemplate" | "addFilter",
 *   (name: string, value: unknown) => void>} Eleventy
 */

/** @param {{ page: Source }} data */
const addressOf = ({ page }) => builtPath(`${page.filePathStem.slice(1)}.md`);

/** @param {Eleventy} eleventy */
export default function configure(eleventy) {
  eleventy.setLibrary("md", renderer);
  // Eleventy turns indented code off.
  eleventy.amendLibrary("md", () => renderer.enable("code"));
  for (const { path, markdown } of diagnosticPages()) eleventy.addTemplate(path, markdown);

  const sections = navigation();
  const order = sections.flatMap(({ entries }) => entries);
  eleventy.addGlobalData("sections", sections);
  eleventy.addGlobalData("version", process.env.TDLENS_MANUAL_VERSION);
  eleventy.addGlobalData("layout", "page.njk");
  eleventy.addGlobalData("permalink", () => addressOf);

  eleventy.addFilter("title", titleOf);
  eleventy.addFilter("address", (/** @type {Source} */ page) => addressOf({ page }));
  eleventy.addFilter("top", (/** @type {string} */ address) =>
    posix.relative(posix.dirname(address), ".").replace(/^$/, "."),
  );
  eleventy.addFilter("neighbour", (/** @type {string} */ address, /** @type {number} */ step) => {
    const position = order.findIndex((entry) => entry.address === address);
    return position < 0 ? undefined : order[position + step];
  });

  return {
    dir: { input: "docs", includes: "../web/manual" },
    templateFormats: ["md"],
    markdownTemplateEngine: false,
  };
}
