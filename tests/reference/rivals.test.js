// `-gen-dag-isel` lists patterns in the order in which its selector tries them, except that it may
// move one past another that could never match the same DAG.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { loadCore } from "tdlens";
import { expect, onTestFinished, test } from "vitest";
import { llvmSourceDir, root } from "../../scripts/lib/paths.js";
import { runReference } from "./support/reference.js";
import { runOnTarget, targets } from "./support/targets.js";

const core = await loadCore();
const chosen = process.env.TDLENS_ALL_RIVALS
  ? targets
  : targets.filter(({ name }) => ["ARM", "Hexagon", "LoongArch", "Mips"].includes(name));

function open(mainFile, includeDirs) {
  function readFile(path) {
    try {
      return readFileSync(path);
    } catch {
      return undefined;
    }
  }
  const workspace = core.open({ mainFile, includeDirs, readFile });
  onTestFinished(() => workspace.close());
  return workspace;
}

const keyOf = ({ source, result, complexity }) =>
  `${source} - Complexity = ${complexity}\n${result}`;

/** Where each pattern stands in the output. One that is there twice has no one place. */
function placesIn(selector) {
  const places = new Map();
  for (const match of selector.matchAll(/\/\/ Src: (.*)\n *\/\/ Dst: (.*)/g)) {
    const key = `${match[1]}\n${match[2]}`;
    places.set(key, places.has(key) ? null : match.index);
  }
  return places;
}

/** Each list of rivals, once for each mode. */
function* rankings(workspace) {
  const { rows } = workspace.listPatterns("", "", 0, 1e6);
  for (const mode of workspace.summary().modes) {
    const seen = new Set();
    for (const { name, formCount } of rows) {
      for (let form = 0; form < formCount; form++) {
        if (seen.has(`${name} ${form}`)) continue;
        if (workspace.patternRank(name, form, mode, false)?.mode !== mode) continue;
        const rivals = workspace.listRivals(name, form, mode, false, 0, 1e6);
        for (const rival of rivals) seen.add(`${rival.name} ${rival.form}`);
        yield { rivals, mode };
      }
    }
  }
}

function parseSource(source) {
  const tokens = source.replace(/<<.*?>>/g, "").match(/:\{.*?\}|:\$[\w:]*\w|[()]|[-\w?]+/g);
  const takeAll = (prefix) => {
    let taken = "";
    while (tokens[0]?.startsWith(prefix)) taken += tokens.shift();
    return taken;
  };
  function parseNode() {
    const isDag = tokens[0] === "(" && tokens.shift();
    const [label, types, children] = [tokens.shift(), takeAll(":{"), []];
    while (isDag && tokens[0] !== ")") children.push(parseNode());
    if (isDag) tokens.shift();
    const isNamed = takeAll(":$") !== "";
    return { label, types, children, isAnyValue: isNamed && !isDag };
  }
  return parseNode();
}

function mayMatchTheSame(one, other) {
  if (one.types !== other.types) return false;
  if (one.isAnyValue || other.isAnyValue) return true;
  return (
    one.label === other.label &&
    one.children.length === other.children.length &&
    one.children.every((child, index) => mayMatchTheSame(child, other.children[index]))
  );
}

/** Returns how many pairs it could compare. */
function expectSameOrder(workspace, selector, areComparable) {
  const places = placesIn(selector);
  const wrong = [];
  let count = 0;
  for (const { rivals, mode } of rankings(workspace)) {
    const { own, terms } = workspace.patternRank(rivals[0].name, rivals[0].form, mode, false);
    expect(terms.reduce((sum, { points }) => sum + points, 0)).toBe(own.printed.complexity);

    const copies = new Map();
    for (const { printed } of rivals) copies.set(keyOf(printed), copies.has(keyOf(printed)));
    const placed = rivals
      .filter(({ printed }) => !copies.get(keyOf(printed)) && places.get(keyOf(printed)))
      .map(({ name, printed }) => ({
        name,
        place: places.get(keyOf(printed)),
        tree: parseSource(printed.source),
      }));
    for (const [index, first] of placed.entries()) {
      for (const later of placed.slice(index + 1)) {
        if (!areComparable(first.tree, later.tree)) continue;
        count++;
        if (later.place < first.place) wrong.push(`${first.name} before ${later.name}`);
      }
    }
  }
  expect(wrong.slice(0, 10)).toEqual([]);
  return count;
}

test.each(chosen.map((target) => [target.name, target]))("%s rivals", async (name, target) => {
  const selector = await text((await runOnTarget("-gen-dag-isel", target)).output());
  const folders = ["llvm/include", target.folder, "llvm/lib/Target"];
  const workspace = open(
    join(llvmSourceDir, target.folder, `${name}.td`),
    folders.map((folder) => join(llvmSourceDir, folder)),
  );
  const count = expectSameOrder(workspace, selector, mayMatchTheSame);
  expect(count).toBeGreaterThanOrEqual(Math.floor(target.patternCount / 100));
});

test.each(["order.td", "modes.td"])("every pair of rivals in %s", async (name) => {
  const file = join(root, "tests/core/rivals", name);
  const folders = [join(root, "tests/core/patterns_support"), join(llvmSourceDir, "llvm/include")];
  const reference = await runReference(
    ["-gen-dag-isel", file, ...folders.flatMap((folder) => ["-I", folder])],
    { contents: readFileSync(file, "utf8") + readFileSync(join(folders[0], "toy.td"), "utf8") },
  );
  expect(reference.stderr).toBe("");
  const selector = await text(reference.output());
  expect(expectSameOrder(open(file, folders), selector, () => true)).toBeGreaterThan(5);
});
