#include "core/patterns/fragments.h"

#include "core/patterns/combinations.h"
#include "core/patterns/inference.h"
#include "core/patterns/node_notes.h"
#include "core/patterns/tree_reader.h"
#include "core/target/name_hints.h"

#include "llvm/Support/SaveAndRestore.h"

namespace tdlens {
namespace {

bool isParameter(const Node &node) {
  return node.is(SymbolKind::Parameter) || node.is(SymbolKind::Variable);
}

Trees readAlternatives(Compilation &compilation, const FragmentSymbol &fragment) {
  RecordReader fields(compilation.context().catalog, *fragment.record);
  TreeReader reader(compilation, fragment.isOutput ? Side::Result : Side::Source, *fragment.record,
                    "Fragments");
  Trees roots;
  for (auto [index, dag] : llvm::enumerate(fields.list("Fragments"))) {
    roots.push_back(&reader.readAt(PathStep::element(index), dag));
    roots.back()->transform = fragment.transform;
    if (compilation.failed())
      break;
  }
  return roots;
}

/// `(ops node:$a, node:$b)` must list just the operands that the alternatives use.
void checkParameters(Compilation &compilation, const FragmentSymbol &fragment,
                     llvm::ArrayRef<Node *> roots) {
  RecordReader fields(compilation.context().catalog, *fragment.record);
  Value list = fields.dag("Operands");
  auto path = [&](PathStep step) { return fields.path("Operands").then(step); };
  const Record *keyword = list.dagOperator().asRecord();
  if (!keyword || !llvm::is_contained({"ops", "ins", "outs"}, keyword->name()))
    compilation.fail(Code::BadFragment, path(PathStep::dagOperator()),
                     "a fragment's operands start with `ops`, not " + quoted(list.dagOperator()));

  // Whether each one is used.
  llvm::SmallDenseMap<Value, bool, 8> declared;
  for (auto [index, name] : llvm::enumerate(fragment.parameters)) {
    const Record *type = list.dagArguments()[index].asRecord();
    if (!type || type->name() != "node" || !isNamed(name))
      compilation.fail(Code::BadFragment, path(PathStep::dagArgument(index)),
                       "a fragment's operand is written `node:$name`");
    else if (!declared.try_emplace(name, false).second)
      compilation.fail(Code::BadFragment, path(PathStep::dagArgument(index)),
                       quoted(*fragment.record) + " has two operands named " + quotedName(name));
  }
  const Node *undeclared = nullptr;
  for (const Node *root : roots)
    forEachNode(*root, [&](const Node &node) {
      if (!isParameter(node) || !node.name)
        return;
      if (declared.contains(node.name))
        declared[node.name] = true;
      else if (!undeclared)
        undeclared = &node;
    });

  Catalog &catalog = compilation.context().catalog;
  if (undeclared)
    compilation.fail(Code::BadFragment, *undeclared,
                     quoted(*undeclared) + " is not among the operands of " +
                         quoted(*fragment.record),
                     [&](Diagnostic &diagnostic) {
                       std::vector<KnownName> known;
                       for (auto [index, name] : llvm::enumerate(fragment.parameters))
                         known.push_back({name, catalog.trace(path(PathStep::dagArgument(index))),
                                          !declared.lookup(name)});
                       suggestName(catalog, diagnostic, undeclared->name.string(), known);
                     });
  for (auto [index, name] : llvm::enumerate(fragment.parameters))
    if (!compilation.failed() && !declared.lookup(name))
      compilation.fail(Code::BadFragment, path(PathStep::dagArgument(index)),
                       quoted(*fragment.record) + " never uses " + quotedName(name),
                       [&](Diagnostic &diagnostic) {
                         noteLackOfName(catalog, diagnostic, roots.take_front(), "its tree");
                       });
}

struct Alternative {
  Node *root;
  /// Its nodes, counting a shared one each time that it is reached.
  uint32_t size;
};
using Alternatives = llvm::SmallVectorImpl<Alternative>;

class Inliner {
public:
  explicit Inliner(Compilation &compilation)
      : compilation_(compilation), context_(compilation.context()) {}

  Trees run(llvm::ArrayRef<Node *> roots) {
    llvm::SmallVector<Alternative, 2> alternatives;
    for (Node *root : roots) {
      expand(*root, alternatives);
      for (const Alternative &alternative : llvm::drop_begin(alternatives, finished_.size()))
        finished_.push_back(alternative.root);
    }
    return compilation_.failed() ? Trees() : std::move(finished_);
  }

private:
  /// A fragment's use, with the operands that it passes.
  struct Call {
    Node &use;
    const FragmentSymbol &fragment;
    llvm::ArrayRef<Node *> arguments;
  };

  /// Appends the alternatives of one tree.
  void expand(Node &node, Alternatives &out) {
    if (node.childCount == 0 && !node.is(SymbolKind::Fragment)) {
      out.push_back({&node, 1});
      return;
    }
    llvm::SaveAndRestore deeper(depth_, depth_ + 1);
    if (depth_ > limits::treeDepth)
      compilation_.fail(Code::LimitReached, node,
                        "inlining goes more than " + llvm::Twine(limits::treeDepth) +
                            " levels deep; a fragment may be using itself");
    if (compilation_.failed())
      return;
    if (node.is(SymbolKind::Fragment))
      expandUse(node, out);
    else
      expandChildren(node, out);
    checkGrowth(node, out);
  }

  void expandChildren(const Node &node, Alternatives &out) {
    // The alternatives of all the children, end to end.
    llvm::SmallVector<Alternative, 12> choices;
    llvm::SmallVector<uint32_t, 12> counts;
    for (Node *child : node.children()) {
      llvm::SmallVector<Alternative, 2> own;
      expand(*child, own);
      if (own.empty())
        return;
      choices.append(own);
      counts.push_back(own.size());
    }
    forEachCombination(counts, [&](llvm::ArrayRef<uint32_t> picks) {
      Alternative made{&compilation_.copy(node), 1};
      const Alternative *first = choices.begin();
      for (auto [child, pick, count] : llvm::zip(made.root->children(), picks, counts)) {
        child = first[pick].root;
        made.size = std::min(made.size + first[pick].size, limits::patternNodes);
        first += count;
      }
      out.push_back(made);
      return out.size() <= limits::fragmentAlternatives;
    });
  }

  void expandUse(Node &use, Alternatives &out) {
    const auto &fragment = use.symbol->as<FragmentSymbol>();
    if (fragment.parameters.size() != use.childCount) {
      compilation_.fail(
          Code::OperandCount, use,
          quoted(*fragment.record) + " takes " + counted(fragment.parameters.size(), "operand") +
              ", given " + llvm::Twine(use.childCount),
          [&](Diagnostic &diagnostic) { noteOperandList(context_.catalog, diagnostic, use); });
      return;
    }
    if (compilation_.inherit(fragment.useFault, &use))
      return;

    uint32_t scope = fragment.needsScope ? ++compilation_.scopeCount : 0;
    llvm::SmallVector<Node *, 8> arguments(use.children());
    if (scope != 0) {
      for (auto [argument, parameter] : llvm::zip(arguments, fragment.parameters)) {
        argument = &compilation_.clone(*argument);
        argument->aliases = context_.intern({argument->aliases, &fragment, parameter, scope});
      }
    }

    for (const Node *alternative : alternativesOf(fragment, use)) {
      Node &root = instantiate(*alternative, {use, fragment, arguments}, true);
      root.name = use.name;
      if (fragment.hasPredicate)
        root.predicates = context_.intern({root.predicates, &fragment, {}, scope});
      if (use.predicates)
        for (const Mark *mark : unwind(use.predicates))
          root.predicates = context_.intern({root.predicates, mark->fragment, {}, mark->scope});
      for (uint32_t result = 0; result < std::min(root.resultCount, use.resultCount); ++result)
        compilation_.follow({&root, result},
                            {.kind = Cause::Kind::FragmentUse, .other = {&use, result}});
      expand(root, out);
      if (compilation_.failed())
        return;
    }
  }

  /// A fragment that comes earlier by name has been compiled. A later one is taken as written,
  /// which shows in its types and in the numbering of scopes.
  llvm::ArrayRef<Node *> alternativesOf(const FragmentSymbol &used, const Node &use) {
    const FragmentSymbol *user = compilation_.fragment;
    if (used.isOutput && !compilation_.allowsOutputFragments) {
      compilation_.fail(Code::BadNode, use,
                        quoted(*used.record) +
                            " is an `OutPatFrag`, so it belongs in the result of a `Pat`");
      return {};
    }
    // Inside itself, a fragment has only the alternatives that come before.
    if (user == &used)
      return keep(finished_);
    if (user && user->isOutput == used.isOutput && !precedesByName(used.record, user->record))
      return keep(readAlternatives(compilation_, used));
    if (compilation_.inherit(used.body->fault, &use))
      return {};
    compilation_.fragmentDepth = std::max(compilation_.fragmentDepth, used.body->depth);

    Recorder *recorder = compilation_.recorder();
    if (!recorder)
      return used.body->alternatives;
    if (!recorder->fragments.contains(&used)) {
      Compilation again(context_, *used.record, compilation_.arena(), recorder);
      again.scopeCount = used.body->scopesBefore;
      llvm::ArrayRef<Node *> recorded = keep(compileFragment(again, used));
      recorder->fragments[&used] = recorded;
    }
    return recorder->fragments.lookup(&used);
  }

  llvm::ArrayRef<Node *> keep(llvm::ArrayRef<Node *> roots) {
    return roots.copy(compilation_.arena());
  }

  /// An operand takes the place of its parameter whole, so a cast on the parameter is lost.
  Node &instantiate(const Node &pattern, const Call &call, bool isRoot) {
    if (!isRoot && isParameter(pattern) && !call.arguments.empty()) {
      size_t index =
          llvm::find(call.fragment.parameters, pattern.name) - call.fragment.parameters.begin();
      if (index < call.arguments.size())
        return *call.arguments[index];
      compilation_.fail(Code::BadFragment, pattern,
                        quoted(pattern) + " is not among the operands of " +
                            quoted(*call.fragment.record));
    }
    Node &node = compilation_.copy(pattern);
    if (Recorder *recorder = compilation_.recorder())
      recorder->add(node,
                    {.kind = Event::Kind::Inlined, .related = call.use.history, .isRoot = isRoot});
    for (Node *&child : node.children())
      child = &instantiate(*child, call, false);
    return node;
  }

  void checkGrowth(const Node &node, llvm::ArrayRef<Alternative> all) {
    uint64_t size = 0;
    for (const Alternative &alternative : all)
      size += alternative.size;
    if (all.size() > limits::fragmentAlternatives)
      compilation_.fail(Code::LimitReached, node,
                        "the fragments here multiply to more than " +
                            counted(limits::fragmentAlternatives, "alternative"));
    else if (size >= limits::patternNodes)
      compilation_.fail(Code::LimitReached, node,
                        "the fragments here multiply to more than " +
                            counted(limits::patternNodes, "node"));
  }

  Compilation &compilation_;
  PatternContext &context_;
  Trees finished_;
  uint32_t depth_ = 0;
};

} // namespace

Trees inlineFragments(Compilation &compilation, llvm::ArrayRef<Node *> roots) {
  return Inliner(compilation).run(roots);
}

Trees compileFragment(Compilation &compilation, const FragmentSymbol &fragment) {
  compilation.fragment = &fragment;
  compilation.allowsOutputFragments = fragment.isOutput;
  if (compilation.inherit(fragment.fault))
    return {};
  Trees written = readAlternatives(compilation, fragment);
  checkParameters(compilation, fragment, written);
  Trees trees = inlineFragments(compilation, written);
  if (compilation.fragmentDepth >= limits::fragmentDepth)
    compilation.fail(Code::LimitReached, ValuePath{fragment.record, {}},
                     "fragments are built on one another more than " +
                         llvm::Twine(limits::fragmentDepth) + " deep");
  compilation.allowsImpossible = true;
  Inference(compilation, trees).settle();
  return trees;
}

} // namespace tdlens
