// Compares the uses of each value type with a scan of the records' JSON and of each pattern's trees.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { Bundle, loadCore } from "tdlens";
import { expect, onTestFinished, test } from "vitest";
import { packsDir } from "../../scripts/steps/packs.js";

const core = await loadCore();
const bundle = new Bundle((name) => readFile(join(packsDir, name)));
const everything = [0, 2 ** 31];

function recordsOf(workspace) {
  const chunks = [];
  workspace.printRecords(true, (chunk) => chunks.push(chunk));
  return JSON.parse(Buffer.concat(chunks).toString());
}

/** Notes every use in one mode, by calling `add(query, type, name)`. */
class Scan {
  constructor(records, mode, add) {
    Object.assign(this, { records, mode, add });
  }

  all(className) {
    return this.records["!instanceof"][className].map((name) => [name, this.records[name]]);
  }

  /** The types that a type, a register class or an operand record stands for. */
  typesOf(reference) {
    const record = this.records[reference?.def];
    if (!record) return [];
    if (record.Modes) {
      const modes = record.Modes.map(({ def }) => def);
      const choice = modes.includes(this.mode) ? this.mode : "DefaultMode";
      return this.typesOf(record.Objects[modes.indexOf(choice)]);
    }
    if (record["!superclasses"].includes("ValueType")) return [record.LLVMName];
    const inner = record.RegTypes ?? [record.RegClass ?? record.Type ?? record.VT];
    return inner.flatMap((each) => this.typesOf(each));
  }

  declare(query, name, references) {
    for (const type of references.flatMap((each) => this.typesOf(each)))
      this.add(query, type, name);
  }

  declarations() {
    for (const [name, { RegTypes }] of this.all("RegisterClass")) {
      this.declare("classesOfType", name, RegTypes);
    }
    for (const [name, node] of this.all("SDNode")) {
      const constraints = this.records[node.TypeProfile.def].Constraints;
      for (const constraint of constraints.map(({ def }) => this.records[def])) {
        const isPointer = constraint["!superclasses"].includes("SDTCisPtrTy");
        this.declare("nodesOfType", name, [isPointer ? { def: "iPTR" } : constraint.VT]);
      }
      for (const { def } of node.Properties) {
        if (def === "SDNPHasChain") this.add("nodesOfType", "Other", name);
        if (def.endsWith("Glue")) this.add("nodesOfType", "Glue", name);
      }
    }
    for (const [name, intrinsic] of this.all("Intrinsic")) {
      this.declare("intrinsicsOfType", name, this.records[intrinsic.TypeInfo.def].Types);
      const has = (property) => intrinsic.IntrProperties.some(({ def }) => def === property);
      if (!has("IntrNoMem") || has("IntrHasSideEffects")) {
        this.add("intrinsicsOfType", "Other", name);
      }
    }
    const valuesOf = (dag) => dag?.args.map(([value]) => value.operator ?? value) ?? [];
    for (const [name, instruction] of this.all("Instruction")) {
      const operands = [instruction.OutOperandList, instruction.InOperandList].flatMap(valuesOf);
      const parts = operands.flatMap(({ def }) => valuesOf(this.records[def].MIOperandInfo));
      this.declare("instructionsOfType", name, [...operands, ...parts]);
    }
  }

  /** Which registers a class holds is not in the JSON. */
  implicitResults(workspace) {
    for (const [name] of this.all("Instruction").filter(([, { Defs }]) => Defs.length > 0)) {
      const first = workspace.instruction(name).operands.find(({ role }) => role === "implicitDef");
      if (first.note) this.add("instructionsOfType", first.types[0].types[0].name, name);
    }
  }

  typesAt(node) {
    const groups = node.results.flat().filter(({ modes }) => modes.includes(this.mode));
    return groups.flatMap(({ types }) => types.map(({ name }) => name));
  }

  tree(pattern, node) {
    for (const type of this.typesAt(node)) this.add("patternsOfType", type, pattern);
    const queries = {
      SDNode: "nodesOfType",
      Intrinsic: "intrinsicsOfType",
      Instruction: "instructionsOfType",
    };
    const base = this.records[node.label]?.["!superclasses"].find((name) => name in queries);
    for (const type of base ? [node, ...node.children].flatMap((each) => this.typesAt(each)) : []) {
      this.add(queries[base], type, node.label);
    }
    for (const child of node.children) this.tree(pattern, child);
  }

  patterns(details) {
    for (const { row, forms } of details) {
      for (const { source, result } of forms.filter(({ modes }) => modes.includes(this.mode))) {
        this.tree(row.name, source);
        this.tree(row.name, result);
      }
    }
  }
}

// One has hardware modes, and the other implicit results and overloaded intrinsics.
test.each(["Toy", "WebAssembly"])("uses of types in %s agree with a scan", async (name) => {
  const workspace = core.open(await bundle.sources(name));
  onTestFinished(() => workspace.close());
  const records = recordsOf(workspace);
  const { modes } = workspace.summary();
  const { rows } = workspace.listPatterns("", "", ...everything);
  const details = rows.map((row) => workspace.pattern(row.name));

  const expected = new Map();
  for (const mode of modes) {
    const scan = new Scan(records, mode, (query, type, user) => {
      for (const key of [`${query} ${type} ${mode}`, `${query} ${type} `]) {
        expected.set(key, (expected.get(key) ?? new Set()).add(user));
      }
    });
    scan.declarations();
    scan.implicitResults(workspace);
    scan.patterns(details);
  }

  const queries = new Set([...expected.keys()].map((key) => key.split(" ")[0]));
  expect(queries.size).toBe(5);
  const legal = workspace.targetTypes().types.map(({ type }) => type.name);
  const types = new Set([...legal, "Other", "Glue", "Untyped", "iPTR", "vAny", "i1", "v8f16"]);
  for (const type of types) {
    for (const mode of modes.length > 1 ? ["", ...modes] : [""]) {
      for (const query of queries) {
        const key = `${query} ${type} ${mode}`;
        const found = workspace[query](type, mode, ...everything).rows.map((row) => row.name);
        expect(found.sort(), key).toEqual([...(expected.get(key) ?? [])].sort());
      }
    }
  }
});
