// Seeded searches of real targets, beside a plain scan that shares no code with the search.
#include "core/workspace/search/queries.h"
#include "core/workspace/state.h"
#include "tests/core/support/inputs.h"

#include <gtest/gtest.h>

#include <random>

namespace tdlens::test {
namespace {

using Names = std::set<std::string>;
using TypesByMode = std::set<std::pair<Mode, ValueTypeId>>;

/// A tree of a pattern, a written dag or a query. In a query, an empty label is `?`.
struct Tree {
  std::string label;
  std::vector<Tree> children = {};
  /// For each result. A query has them only where a fragment was put in.
  std::vector<TypesByMode> types = {};
  Names predicates = {};
  const Record *record = nullptr;
  /// It comes from a fragment's own tree, where names mean only themselves.
  bool isLiteral = false;
};

std::string textOf(const Tree &tree) {
  std::string text = tree.label.empty() ? "?" : tree.label;
  for (const Tree &child : tree.children)
    text += " " + textOf(child);
  return tree.children.empty() ? text : "(" + text + ")";
}

void flatten(const Tree &tree, std::vector<const Tree *> &nodes) {
  nodes.push_back(&tree);
  for (const Tree &child : tree.children)
    flatten(child, nodes);
}

struct Entry {
  const WrittenPattern *pattern;
  std::vector<Tree> inferred, written;
  std::vector<const Tree *> inferredNodes, writtenNodes;
  /// The filters that it passes, as they are typed.
  Names filters;
};

class Scan : QueryArea {
public:
  explicit Scan(Workspace &workspace)
      : QueryArea(workspace), context_(state().patterns().context()) {
    for (const WrittenPattern *pattern : state().patterns().patterns())
      read(entries.emplace_back(Entry{pattern, {}, {}, {}, {}, {}}));
  }

  bool hasShape(const Entry &entry, const Tree &query) {
    return llvm::any_of(entry.inferredNodes, [&](auto *node) { return fits(query, *node); }) ||
           llvm::any_of(entry.writtenNodes, [&](auto *node) { return fitsWritten(query, *node); });
  }

  std::deque<Entry> entries;

private:
  void read(Entry &entry) {
    const WrittenPattern &pattern = *entry.pattern;
    ModeMask modes = 0;
    for (const Form &form : pattern.forms) {
      entry.inferred.push_back(treeOf(*form.source, form.modes));
      modes |= form.modes;
    }
    if (pattern.result)
      entry.inferred.push_back(treeOf(*pattern.result, modes));
    for (const char *field : {"Pattern", "PatternToMatch", "ResultInstrs"})
      if (Value value = pattern.record->field(context_.catalog.records().findName(field)))
        for (Value dag : value.is(ValueKind::List) ? value.elements() : llvm::ArrayRef(value))
          entry.written.push_back(treeOf(dag));
    for (const Tree &tree : entry.inferred)
      flatten(tree, entry.inferredNodes);
    for (const Tree &tree : entry.written)
      flatten(tree, entry.writtenNodes);

    for (const Tree *node : entry.inferredNodes) {
      if (node->record && context_.catalog.isA(*node->record, "Instruction"))
        entry.filters.insert("inst:" + node->label);
      for (const TypesByMode &types : node->types)
        for (auto [mode, type] : types)
          entry.filters.insert("type:" + context_.target.valueTypes()[type].name.str());
    }
    for (Value predicate : pattern.predicates.elements())
      entry.filters.insert("pred:" + predicate.text());
    for (Mode mode = 0; mode < context_.target.modes().size(); ++mode)
      if ((modes & maskOf(mode)) != 0)
        entry.filters.insert("mode:" + context_.target.modes().name(mode).str());
    const SourceSet &sources = context_.catalog.sources();
    entry.filters.insert("file:" + sources.fileOf(pattern.record->span()).path());
    for (const Expansion *expansion : pattern.record->expansions())
      if (expansion->reference)
        entry.filters.insert("file:" + sources.fileOf(expansion->span()).path());
  }

  Tree treeOf(const Node &node, ModeMask modes) const {
    Tree tree{.label = labelOf(node), .record = node.symbol->record};
    for (TypeSet set : node.types()) {
      TypesByMode &types = tree.types.emplace_back();
      for (Mode mode = 0; mode < context_.target.modes().size(); ++mode)
        for (ValueTypeId type : context_.typeSets.typesIn(set, mode))
          if ((modes & maskOf(mode)) != 0)
            types.emplace(mode, type);
    }
    for (const Mark *mark : unwind(node.predicates))
      tree.predicates.insert(mark->fragment->record->name().str());
    for (const Node *child : node.children())
      tree.children.push_back(treeOf(*child, modes));
    return tree;
  }

  static Tree treeOf(Value value) {
    if (!value.is(ValueKind::Dag)) {
      if (value.asRecord())
        return {.label = value.text(), .record = value.asRecord()};
      return {value.asInteger() ? std::to_string(*value.asInteger()) : ""};
    }
    Tree tree = treeOf(value.dagOperator());
    for (Value argument : value.dagArguments())
      tree.children.push_back(treeOf(argument));
    return tree;
  }

  bool is(const Tree &tree, Role role) const {
    return tree.record && context_.catalog.is(*tree.record, role);
  }

  bool fits(const Tree &query, const Tree &node) {
    if (!std::ranges::includes(node.predicates, query.predicates))
      return false;
    for (auto [wanted, actual] : llvm::zip(query.types, node.types))
      if (!wanted.empty() && llvm::none_of(wanted, [&, &actual = actual](auto type) {
            return actual.contains(type) ||
                   context_.target.valueTypes()[type.second].wildcard != Wildcard::None;
          }))
        return false;
    if (!query.isLiteral && is(query, Role::ValueType)) {
      ModalType type = context_.target.valueTypes().read(*query.record).value;
      bool hasType = !node.types.empty() && llvm::any_of(node.types[0], [&](auto entry) {
        return typeIn(type, entry.first) == entry.second;
      });
      return query.children.empty() ? hasType || query.label == node.label
                                    : hasType && fits(query.children[0], node);
    }
    if (query.label.empty() || query.label == node.label)
      return query.children.size() <= node.children.size() &&
             llvm::all_of(llvm::zip(query.children, node.children),
                          [&](auto pair) { return fits(std::get<0>(pair), std::get<1>(pair)); });
    return !query.isLiteral && is(query, Role::Fragment) &&
           llvm::any_of(inlined(query), [&](const Tree &each) { return fits(each, node); });
  }

  /// The query's fragment, written out once for each of its alternatives.
  const std::vector<Tree> &inlined(const Tree &query) {
    auto [entry, isNew] = inlined_.try_emplace(textOf(query));
    const auto &fragment = context_.symbols.head(*query.record).as<FragmentSymbol>();
    for (const Node *body : fragment.body->alternatives.take_front(isNew ? SIZE_MAX : 0)) {
      entry->second.push_back(substituted(*body, fragment, query));
      if (fragment.hasPredicate)
        entry->second.back().predicates.insert(query.label);
    }
    return entry->second;
  }

  Tree substituted(const Node &body, const FragmentSymbol &fragment, const Tree &query) const {
    Tree tree = treeOf(body, context_.target.modes().all());
    if (body.is(SymbolKind::Parameter) || body.is(SymbolKind::Variable)) {
      size_t index = llvm::find(fragment.parameters, body.name) - fragment.parameters.begin();
      Tree operand = index < query.children.size() ? query.children[index] : Tree();
      operand.predicates = tree.predicates;
      return operand;
    }
    tree.isLiteral = true;
    for (auto [child, part] : llvm::zip(tree.children, body.children()))
      child = substituted(*part, fragment, query);
    return tree;
  }

  bool fitsWritten(const Tree &query, const Tree &dag) const {
    bool isCast = dag.children.size() == 1 && (is(dag, Role::ValueType) || dag.label.empty());
    if (isCast && fitsWritten(query, dag.children[0]))
      return true;
    if (query.label.empty() ? !query.children.empty() && (isCast || dag.label == "set")
                            : query.label != dag.label)
      return false;
    return query.children.size() <= dag.children.size() &&
           llvm::all_of(llvm::zip(query.children, dag.children), [&](auto pair) {
             return fitsWritten(std::get<0>(pair), std::get<1>(pair));
           });
  }

  PatternContext &context_;
  std::map<std::string, std::vector<Tree>> inlined_;
};

/// A query like `tree`, with parts of it left open, left off or swapped.
Tree blurred(const Tree &tree, std::mt19937 &random, bool isRoot) {
  if (!isRoot && random() % 3 == 0)
    return {};
  Tree query{.label = tree.label, .record = tree.record};
  for (const Tree &child : tree.children)
    query.children.push_back(blurred(child, random, false));
  if (query.children.size() > 1 && random() % 4 == 0)
    std::swap(query.children[0], query.children[1]);
  if (query.children.size() > 1 && random() % 6 == 0)
    query.children.pop_back();
  if (!query.children.empty() && random() % 12 == 0)
    return {"", query.children};
  return query;
}

template <typename Range> const auto &pick(const Range &range, std::mt19937 &random) {
  return *std::next(range.begin(), random() % range.size());
}

class SearchScan : public testing::TestWithParam<const char *> {};

TEST_P(SearchScan, FindsWhatAScanFinds) {
  Workspace workspace(targetInput(GetParam()));
  Scan scan(workspace);
  // NOLINTNEXTLINE(bugprone-random-generator-seed): a failure must be repeatable.
  std::mt19937 random(5);
  constexpr int rounds = 120;
  int tellingCount = 0;
  for (int round = 0; round < rounds; ++round) {
    const Entry &model = pick(scan.entries, random);
    std::vector<const Tree *> dags = round % 2 == 0 ? model.writtenNodes : model.inferredNodes;
    llvm::erase_if(dags, [](const Tree *tree) { return tree->children.empty(); });
    std::optional<Tree> shape;
    if (!dags.empty() && round % 5 != 0)
      shape = blurred(*pick(dags, random), random, true);
    std::string filter = !shape || round % 3 == 0 ? pick(model.filters, random) : "";
    std::string query = (shape ? textOf(*shape) + " " : "") + filter;

    std::vector<std::string> expected, found;
    for (const Entry &entry : scan.entries)
      if ((filter.empty() || entry.filters.contains(filter)) &&
          (!shape || scan.hasShape(entry, *shape)))
        expected.push_back(entry.pattern->record->name().str());
    for (const reply::PatternRow &row : workspace.listPatterns(query, "", 0, UINT32_MAX).rows)
      found.push_back(row.name);
    EXPECT_EQ(found, expected) << query;
    EXPECT_EQ(reply::toJson(SearchQueries(workspace).searchProblem(query)), "null");
    tellingCount += !expected.empty() && expected.size() < scan.entries.size() ? 1 : 0;
  }
  EXPECT_GT(tellingCount, rounds / 2);
}

INSTANTIATE_TEST_SUITE_P(Targets, SearchScan, testing::Values("Sparc", "Mips", "LoongArch"),
                         [](const auto &info) { return std::string(info.param); });

} // namespace
} // namespace tdlens::test
