// Runs the manual's examples. docs/contributing.md says how a page makes its claims.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { loadCore } from "tdlens";
import { bundle } from "tdlens/targets";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { docsDir, llvmSourceDir, root } from "../../scripts/lib/paths.js";
import { allPages } from "../../scripts/manual/pages.js";
import { runReference } from "../reference/support/reference.js";
import { temporaryFolder } from "../support/folder.js";
import { runTdlens } from "../support/tdlens.js";
import { blocksOf, isQuotedFrom, playgroundsOf } from "./support/examples.js";
import { facts, firstDefined } from "./support/facts.js";

const pages = allPages();
const playgrounds = pages.flatMap(playgroundsOf);
const core = await loadCore();
const libraries = await Promise.all(["Toy", "arm_neon"].map((name) => bundle.sources(name)));
const targets = new Map();

afterAll(() => {
  for (const workspace of targets.values()) workspace.close();
});

/** Reads the text as a playground does: after its target, or else as the main file. */
async function open({ text, attributes: { target = "Toy" } }) {
  if (target !== "none") {
    if (!targets.has(target)) targets.set(target, core.open(await bundle.sources(target)));
    const workspace = targets.get(target);
    return { workspace, scratch: workspace.setScratch(text) };
  }
  const mainFile = "example.td";
  const workspace = core.open({
    mainFile,
    includeDirs: libraries.map(({ includeDirs }) => includeDirs[0]),
    readFile: (path) =>
      path === mainFile
        ? Buffer.from(text)
        : libraries.find(({ files }) => files.has(path))?.readFile(path),
  });
  onTestFinished(() => workspace.close());
  return { workspace };
}

/** A column headed "Why" is for the reader alone. */
function checkedColumns(row, headings) {
  const checked = headings.filter((heading) => heading !== "Why");
  return Object.fromEntries(checked.map((heading) => [heading, [row[heading]].flat().join(" ")]));
}

test.each(playgrounds)("$place gives what its page claims", async (example) => {
  const { text, attributes, claim } = example;
  const { workspace, scratch } = await open(example);
  workspace.check();
  const headings = Object.keys(claim[0] ?? {});
  if (headings[0] !== "Diagnostic") expect(workspace.diagnostics()).toEqual([]);
  if (claim.length === 0) return;

  expect(Object.keys(facts)).toContain(headings[0]);
  const { all, rows } = facts[headings[0]];
  const name = attributes.select ?? firstDefined(workspace, attributes.view, text, scratch);
  const actual = rows(workspace, name).map((row) => checkedColumns(row, headings));
  const claimed = claim.map((row) => checkedColumns(row, headings));
  expect(actual).toEqual(all ? claimed : expect.arrayContaining(claimed));
});

test("each page of the tutorial has a playground, and each playground there a claim", () => {
  const tutorial = pages.filter(({ path }) => path.startsWith("tutorial/")).map(playgroundsOf);
  expect(tutorial.length).toBeGreaterThan(0);
  expect(tutorial).not.toContainEqual([]);
  expect(tutorial.flat().filter(({ claim }) => claim.length === 0)).toEqual([]);
});

describe("a quotation", () => {
  const quoting = playgrounds.filter(({ quotation }) => quotation);
  test.each(quoting)("after $place is what llvm-tblgen prints", async ({ text, quotation }) => {
    const contents = readFileSync(join(root, "web/toy/Toy.td"), "utf8") + text;
    const args = ["-gen-dag-isel", "-I", join(llvmSourceDir, "llvm/include"), "Toy.td"];
    const cwd = temporaryFolder({ "Toy.td": contents });
    const { stderr } = await runReference(args, { cwd, contents });
    expect(isQuotedFrom(stderr, quotation), stderr).toBe(true);
  });

  const commands = pages.flatMap((page) => blocksOf(page, { prefix: "$ tdlens " }));
  test.each(commands)("at $place is what the command prints", async ({ path, text }) => {
    const [command, ...quotation] = text.split("\n");
    const cwd = dirname(join(docsDir, path));
    const { stdout, stderr } = await runTdlens(command.split(" ").slice(2), { cwd });
    expect(isQuotedFrom(stdout + stderr, quotation.join("\n")), stdout + stderr).toBe(true);
  });

  test("must have its parts in order", () => {
    expect(isQuotedFrom("a  b\n c d", "a b\n…d")).toBe(true);
    expect(isQuotedFrom("a b c d", "c…b")).toBe(false);
  });
});
