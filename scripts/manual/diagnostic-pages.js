// A page for each code in the core's table, from its example, and an index of them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { docsDir, root } from "../lib/paths.js";

const examplesDir = join(docsDir, "diagnostics");
const tableFile = "core/source/diagnostic_codes.def";

/** @typedef {{ code: string, severity: string, group: string }} Code */

/**
 * The comment above a run of codes names their group.
 * @param {string} file
 * @returns {Code[]}
 */
function readCodes(file) {
  let group = "";
  return readFileSync(join(root, file), "utf8")
    .split("\n")
    .flatMap((line) => {
      const [, included] = /^#include "(.*)"/.exec(line) ?? [];
      if (included) return readCodes(included);
      const [, topic] = /^\/\/ (?:.* is about )?(.*?)\.?$/.exec(line) ?? [];
      if (topic) group = topic.charAt(0).toUpperCase() + topic.slice(1);
      const [, code, severity] = /^TDLENS_DIAGNOSTIC\(\w+, "(.*)", (\w+)\)/.exec(line) ?? [];
      return code && severity ? [{ code, severity: severity.toLowerCase(), group }] : [];
    });
}

/** @param {string} name */
function readExampleFile(name) {
  return readFileSync(join(examplesDir, name), "utf8").trimEnd();
}

/** @param {string} code */
function readExample(code) {
  const whole = readExampleFile(`${code}.td`);
  const [head = ""] = /^\uFEFF?(\/\/.*\n)*/.exec(whole) ?? [];
  const comments = Array.from(head.matchAll(/\/\/ (.*)/g), ([, words = ""]) => words);
  const setting = (/** @type {string} */ name) => RegExp(`// ${name}: (.*)`).exec(head)?.[1];
  const text = whole.slice(head.length);
  const standalone = text.replace(/^include "(.*\.inc)"$/m, (_, name) => readExampleFile(name));
  const command = [setting("Command") ?? "check", setting("Options"), `${code}.td`];
  const prose = comments.filter((words) => !/^(Command|Options|Edit):/.test(words)).join(" ");
  const [explanation = "", advice] = prose.split(" Mend: ");
  return {
    explanation,
    advice,
    edit: setting("Edit")?.split(/ => ?/),
    text,
    standalone,
    command: command.filter(Boolean).join(" "),
    // A playground has no options, and what is wrong with a file's encoding is lost in a page.
    canBeLive: !setting("Command") && !setting("Options") && !/[\0\uFEFF]/.test(head + standalone),
  };
}

/**
 * @param {string} info
 * @param {string} text
 */
const fence = (info, text) => `\`\`\`${info}\n${text}\n\`\`\``;

/** @param {string[]} edit */
function describeEdit([before, after]) {
  return after
    ? `Here, write \`${after}\` in place of \`${before}\`.`
    : `Here, remove \`${before}\`.`;
}

/** @param {Code} code */
function pageOf({ code, severity }) {
  const { explanation, advice, edit, text, standalone, command, canBeLive } = readExample(code);
  const view = text.includes(" Pat<") ? "patterns" : "problems";
  const mending = advice ? ["## What to do", advice, ...(edit ? [describeEdit(edit)] : [])] : [];
  const live = [
    fence(`tablegen target=none view=${view}`, standalone),
    `| Diagnostic | Severity |\n|---|---|\n| \`${code}\` | ${severity} |`,
  ];
  const still = fence("tablegen excerpt", text);
  const run = fence("console", `$ tdlens ${command}\n…${severity}: … [${code}]`);
  const prelude = "The example comes last, after the text of the file that it includes.";
  const example = !canBeLive
    ? [still, run, ...mending]
    : standalone === text
      ? [...live, ...mending]
      : [still, ...mending, "## Try it", prelude, ...live];
  const parts = [`# \`${code}\``, explanation, ...example, "[All codes](README.md)"];
  return { path: `diagnostics/${code}.md`, markdown: parts.join("\n\n") };
}

/** @param {Code[]} codes */
function indexOf(codes) {
  const sections = [...new Set(codes.map(({ group }) => group))].map((group) => {
    const rows = codes
      .filter((code) => code.group === group)
      .map(({ code, severity }) => {
        const [summary] = readExample(code).explanation.split(/(?<=\.) /);
        const tag = severity === "error" ? "" : ` *(${severity})*`;
        return `| [\`${code}\`](${code}.md)${tag} | ${summary} |`;
      });
    return [`## ${group}\n`, "| Code | Meaning |", "|---|---|", ...rows].join("\n");
  });
  const opening =
    "Each is an error, unless it is marked. See also [what is checked](../diagnostics.md).";
  const markdown = ["# Diagnostic codes", opening, ...sections].join("\n\n");
  return { path: "diagnostics/README.md", markdown };
}

/** @returns {import("./pages.js").Page[]} */
export function diagnosticPages() {
  const codes = readCodes(tableFile);
  return [indexOf(codes), ...codes.map(pageOf)];
}
