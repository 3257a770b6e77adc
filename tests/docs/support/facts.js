// What is true of an example, as rows that a page's table can be compared with.
const everything = 1_000_000;

const nodesOf = (tree) => (tree ? [tree, ...tree.children.flatMap(nodesOf)] : []);
const treesOf = ({ source, result }) => [...nodesOf(source), ...nodesOf(result)];
const nodeName = ({ label, name }) => [label, name && `$${name}`].filter(Boolean).join(":");
const typeNames = (groups) => [
  ...new Set(groups.flatMap(({ types }) => types.map(({ name }) => name))),
];

function nodeRow(node) {
  const [groups = []] = node.results;
  const byMode = groups.flatMap((group) => group.modes.map((mode) => [mode, typeNames([group])]));
  const row = { Node: nodeName(node), Types: typeNames(groups), Predicates: node.predicates };
  return { ...row, ...Object.fromEntries(byMode) };
}

function stepRows(workspace, name) {
  const nodes = treesOf(workspace.pattern(name).forms[0]);
  return workspace.replay(name, 0).steps.flatMap(({ changes }, index) =>
    changes.map(({ node, types }) => ({
      Step: index + 1,
      Node: nodeName(nodes[node]),
      Leaves: typeNames(types),
    })),
  );
}

function classRows(workspace) {
  const lists = workspace.typeListRows().flatMap(({ types }) => types);
  return workspace.classInfoRows(0, everything).rows.flatMap(({ name, infos }) =>
    infos.flatMap(({ modes, offset }) =>
      modes.map((mode) => ({
        "Register class": name,
        Mode: mode,
        Offset: offset,
        Types: lists.slice(offset, lists.indexOf("Other", offset)),
      })),
    ),
  );
}

function ruleRow({ nodes }) {
  const labels = (side) =>
    nodes.filter((node) => node.isMatched === side).map(({ label }) => label);
  return { Matched: labels(true), Applied: labels(false) };
}

function intrinsicRows(workspace, name) {
  return workspace.neonIntrinsic(name).signatures.map(({ id }) => ({
    Signature: workspace.neonIntrinsic(id).signature,
    Calls: workspace.neonCallees(id, 0, everything).rows.map((callee) => callee.name),
  }));
}

/**
 * By the first heading of a table. Each is asked about the name that the example selects. A table
 * must have `all` the rows, or else may pick some.
 */
export const facts = {
  Diagnostic: {
    all: true,
    rows: (workspace) =>
      workspace.diagnostics().map(({ code, severity, remark }) => ({
        Diagnostic: code,
        Severity: severity,
        Message: remark.message.replaceAll("`", ""),
      })),
  },
  Node: { rows: (workspace, name) => treesOf(workspace.pattern(name).forms[0]).map(nodeRow) },
  Step: { rows: stepRows },
  Form: {
    all: true,
    rows: (workspace, name) =>
      workspace.pattern(name).forms.map(({ text, modes, complexity }) => ({
        Form: text,
        Modes: modes,
        Complexity: complexity,
      })),
  },
  "Register class": { rows: classRows },
  Matched: { all: true, rows: (workspace, name) => [ruleRow(workspace.combineRule(name, 0))] },
  Value: {
    rows: (workspace, name) =>
      workspace
        .combineRule(name, 0)
        .nodes.flatMap(({ operands }) => operands)
        .map(({ text, type }) => ({ Value: text, Type: type })),
  },
  Signature: { all: true, rows: intrinsicRows },
};

/** The first name that `text` defines, of the kind that a view shows. */
export function firstDefined(workspace, view, text, scratch) {
  const isDefined = ({ name }) => text.includes(`def ${name} `);
  if (view === "neon") return workspace.listNeonIntrinsics("", "", 0, 1).rows[0]?.name;
  if (view !== "combines") return scratch?.patterns[0]?.name;
  return workspace.listCombineRules("", "", 0, everything).rows.find(isDefined)?.name;
}
