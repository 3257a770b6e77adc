import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { Bundle, loadCore } from "tdlens";
import { afterAll, expect, test } from "vitest";
import { packsDir } from "../../scripts/steps/packs.js";

const sources = await new Bundle((name) => readFile(join(packsDir, name))).sources("Toy");
const toy = (await loadCore()).open(sources);
toy.check();
afterAll(() => toy.close());

const toyText = toy.fileText(sources.mainFile);
const namesFor = (filter) => toy.listCombineRules(filter, "", 0, 1000).rows.map(({ name }) => name);
const codesOf = (diagnostics) => diagnostics.map(({ code }) => code);
const ownRules = ["triple_by_adding", "absorb_and", "subtract_instead"];

test("rules are found by group, by opcode and by name, the target's own first", () => {
  expect(toy.combineGroups()).toEqual([{ name: "ToyCombiner", depth: 0, ruleCount: 3 }]);
  expect(namesFor("").slice(0, 3)).toEqual(ownRules);
  expect(namesFor("in:ToyCombiner G_ADD")).toEqual(["triple_by_adding", "subtract_instead"]);
  expect(namesFor("in:identity_combines right_identity_z")).toEqual(["right_identity_zero"]);
  expect(namesFor("in:GPR")).toEqual([]);
});

test("every rule of the library is drawn, with each operand at its own text", () => {
  const lines = new Map();
  const textAt = ({ file, line, column, endColumn }) => {
    if (!lines.has(file)) lines.set(file, toy.fileText(file).split("\n"));
    return lines.get(file)[line - 1].slice(column - 1, endColumn - 1);
  };
  const names = namesFor("");
  expect(names.length).toBeGreaterThan(200);
  for (const name of names) {
    const { nodes, program } = toy.combineRule(name, 0);
    expect(program.at(-1).step.opcode, name).toMatch(/Done/);
    const operands = nodes.filter(({ fragment }) => !fragment).flatMap((node) => node.operands);
    for (const { text, place } of operands) expect(textAt(place), name).toContain(text);
  }
});

test("a preview follows an edit to a rule's fragment, and leaves nothing behind", () => {
  const edited = toyText.replace("(G_ADD $sum, $negated, $a)", "(G_XOR $sum, $negated, $a)");
  const labels = (rule) => rule.nodes.map(({ label }) => label);
  const before = toy.combineRule("subtract_instead", 1);
  const preview = toy.previewCombineRule(sources.mainFile, edited, "subtract_instead", 1);
  expect(labels(preview)).toEqual(labels(before).with(1, "G_XOR"));
  expect(preview.uses).toEqual([{ combiner: "ToyCombiner", id: 2 }]);
  expect(toy.combineRule("subtract_instead", 1)).toEqual(before);
});

test("an edit's preview has the problems of the rule that it breaks", () => {
  const edited = toyText.replace("(G_ADD $twice, $x, $x)", "(G_ADD $twice, $x)");
  expect(codesOf(toy.preview(sources.mainFile, edited, "").diagnostics)).toEqual(["operand-count"]);
  expect(toy.diagnostics()).toEqual([]);
});

test("a rule in the scratch file is checked although no combiner has it", () => {
  const rule =
    "def mine : GICombineRule<(defs root:$d), (match (COPY $d, $x)), (apply (COPY $d, $y))>;";
  expect(codesOf(toy.setScratch(rule).diagnostics)).toEqual(["unknown-combine-name"]);
  expect(codesOf(toy.diagnostics())).toEqual(["unknown-combine-name"]);
  expect(toy.combineRulesAt("Scratch.td", 1, 30)).toEqual(["mine"]);
  expect(toy.setScratch("").diagnostics).toEqual([]);
  expect(toy.combineRule("mine", 0)).toBeNull();
});
