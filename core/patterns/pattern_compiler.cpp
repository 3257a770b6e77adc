#include "core/patterns/pattern_compiler.h"

#include "core/patterns/ambiguities.h"
#include "core/patterns/conflicts.h"
#include "core/patterns/fragments.h"
#include "core/patterns/inference.h"
#include "core/patterns/node_notes.h"
#include "core/patterns/pattern_reader.h"
#include "core/patterns/selector_checks.h"
#include "core/patterns/tree_reader.h"
#include "core/patterns/variants.h"

#include "llvm/ADT/bit.h"

namespace tdlens {
namespace {

void failAmbiguous(Compilation &compilation, Slot slot) {
  compilation.fail([&] { return explainAmbiguity(compilation, slot); });
}

/// What one pass over a finished tree finds.
struct TreeSummary {
  TreeSummary(const TypeSets &typeSets, const Node &root) {
    forEachNode(root, [&](const Node &node) {
      ++size;
      effects.add(node.symbol->properties.effects);
      for (TypeSet types : node.types()) {
        hasUntyped |= types.isUnknown() || types.isImpossible();
        if (!types.variesByMode())
          continue;
        listedModes |= typeSets.listedModes(types);
        emptyModes |= typeSets.emptyModes(types);
      }
      // The number of an intrinsic is an operand too, and has one type in every mode.
      hasUniform |= node.is(SymbolKind::Intrinsic) ||
                    llvm::any_of(node.types(), [](TypeSet types) { return !types.variesByMode(); });
    });
  }

  bool variesByMode() const { return listedModes != 0; }
  /// The modes that it asks for copies in, if it varies.
  ModeMask wantedModes() const {
    return listedModes | (variesByMode() && hasUniform ? maskOf(defaultMode) : 0);
  }

  ModeMask listedModes = 0;
  ModeMask emptyModes = 0;
  uint32_t size = 0;
  Effects effects;
  bool hasUniform = false;
  bool hasUntyped = false;
};

class PatternCompiler {
public:
  explicit PatternCompiler(Compilation &compilation)
      : compilation_(compilation), context_(compilation.context()) {}

  void compile(WrittenTrees written, CompiledPattern &out) {
    if (written.source)
      sources_ = {written.source};
    result_ = written.result;
    if (result_ && !compilation_.failed())
      inlineAndType();
    if (result_ && !compilation_.failed())
      makeForms(out.forms);
    out.result = result_;
    out.choices = std::move(choices_);
    out.ambiguity = ambiguity_;
    if (result_ && !compilation_.failed())
      return;
    out.forms.clear();
    if (Node *source = sources_.empty() ? written.source : sourceAtFault())
      out.forms.push_back(
          {.source = source, .drop = compilation_.failed() ? Drop::Broken : Drop::NoResult});
  }

private:
  /// The alternative that is worth drawing.
  Node *sourceAtFault() const {
    if (const Recorder *recorder = compilation_.recorder())
      for (Node *source : sources_)
        if (findNode(*source, [&](const Node &node) { return &node == recorder->blamed; }))
          return source;
    return sources_.front();
  }

  void inlineAndType() {
    sources_ = inlineFragments(compilation_, sources_);
    Trees results = inlineFragments(compilation_, result_);
    if (results.size() != 1)
      return compilation_.fail(Code::BadResult, *result_,
                               "a result must be one tree, but its fragments give " +
                                   counted(results.size(), "alternative"));
    result_ = results.front();
    infer();
    if (compilation_.failed())
      return;
    // A transform that a fragment attached becomes a node, and its type has yet to be found.
    if (promoteTransforms(result_))
      Inference(compilation_, result_).settle();
  }

  void infer() {
    Inference source(compilation_, sources_);
    Inference result(compilation_, result_);
    source.followNamesIn(source);
    source.settle();
    result.followNamesIn(source);
    result.settle();
    while (!compilation_.failed()) {
      Changes changes = unifyRoots();
      if (changes.inSource)
        source.settle();
      else if (!changes.inResult && !resolveAmbiguity(source, result))
        return;
      result.settle();
    }
  }

  /// Returns whether it has chosen a type. If not, there is nothing left to do, or a failure.
  bool resolveAmbiguity(const Inference &source, const Inference &result) {
    Slot open = source.findAmbiguity();
    if (!open.node) {
      open = result.findAmbiguity();
      if (open.node && chooseArbitrarily(*result_))
        return true;
    }
    if (open.node)
      failAmbiguous(compilation_, ambiguity_ = open);
    return false;
  }

  struct Changes {
    bool inSource = false;
    bool inResult = false;
  };

  Changes unifyRoots() {
    auto follows = [&](Slot slot, Slot other) {
      uint32_t changesBefore = compilation_.changeCount();
      compilation_.follow(slot, {.kind = Cause::Kind::SameRoot, .other = other});
      return compilation_.changeCount() != changesBefore;
    };
    Changes changes;
    for (Node *root : sources_) {
      for (uint32_t index = 0; index < std::min(root->resultCount, result_->resultCount); ++index) {
        changes.inSource |= follows({root, index}, {result_, index});
        changes.inResult |= follows({result_, index}, {root, index});
      }
    }
    return changes;
  }

  /// An instruction inside a result only needs a register class, so any of that class's types will
  /// do. This settles the first such result, children first, and returns whether there was one.
  bool chooseArbitrarily(Node &node) {
    if (llvm::any_of(node.children(), [&](Node *child) { return chooseArbitrarily(*child); }))
      return true;
    if (!node.is(SymbolKind::Instruction))
      return false;
    for (uint32_t index = 0; index < node.resultCount; ++index) {
      if (TypeSet types = node.types()[index]; types.isAmbiguous()) {
        compilation_.narrow({&node, index}, context_.rules.apply(TypeRule::Lowest, types).first,
                            {.kind = Cause::Kind::ArbitraryChoice});
        choices_.push_back({&node, types, node.types()[index]});
        return true;
      }
    }
    return false;
  }

  bool promoteTransforms(Node *&node) {
    const Symbol *transform = std::exchange(node->transform, nullptr);
    bool hasPromoted = transform != nullptr;
    for (Node *&child : node->children())
      hasPromoted |= promoteTransforms(child);
    if (transform)
      node = &compilation_.wrap(*transform, *node);
    return hasPromoted;
  }

  void makeForms(llvm::SmallVectorImpl<Form> &forms) {
    TreeSummary result(context_.typeSets, *result_);
    for (Node *source : sources_)
      forms.push_back(makeForm(*source, result, nullptr));
    for (auto [index, source] : llvm::enumerate(sources_)) {
      if (!forms[index].isComplete())
        continue;
      for (const Variant &variant : makeVariants(compilation_, *source))
        if (!compilation_.failed())
          forms.push_back(makeForm(*variant.root, result, &variant));
    }
    if (llvm::any_of(forms, [](const Form &form) { return form.drop == Drop::None; }))
      checkEmittable(compilation_, *result_);
  }

  Form makeForm(const Node &root, const TreeSummary &result, const Variant *variant) {
    TreeSummary source(context_.typeSets, root);
    compilation_.spend(source.size);
    Form form{.source = &root, .effects = source.effects, .isVariant = variant != nullptr};
    if (result.hasUntyped || source.hasUntyped) {
      form.drop = result.hasUntyped ? Drop::UntypedResult : Drop::UntypedSource;
      return form;
    }
    if (!variant) {
      if (findMisplacedConstant(root)) {
        form.drop = Drop::MisplacedConstant;
        return form;
      }
      checkNames(root);
    }
    form.shapeHash = variant ? variant->hash : hashShape(context_.typeSets, root);

    ModeMask wanted = source.wantedModes() | result.wantedModes();
    wanted = wanted == 0 ? maskOf(defaultMode) : wanted;
    form.copies = wanted & ~(source.emptyModes | result.emptyModes);
    bool servesOthers = (form.copies & maskOf(defaultMode)) != 0;
    form.modes = form.copies | (servesOthers ? context_.target.modes().all() & ~wanted : 0);
    if (form.copies == 0)
      form.drop = Drop::NoMode;
    else if (!variant)
      checkMatchable(compilation_, root);
    for (ModeMask rest = form.copies; rest != 0 && !compilation_.failed(); rest &= rest - 1)
      checkMatcherTypes(compilation_, root, llvm::countr_zero(rest), variant && variant->isRetyped);
    return form;
  }

  /// Each name in the result must be in this alternative of the source, and each name there must
  /// serve some purpose.
  void checkNames(const Node &source) {
    struct Uses {
      const Node *inSource = nullptr;
      const Node *inResult = nullptr;
      bool isTied = false;
    };
    llvm::SmallDenseMap<Value, Uses, 16> names;
    auto checkAgainst = [&](const Node *&first, const Node &node) {
      if (!first)
        first = &node;
      else if (!haveSameTypes(context_.typeSets, *first, node))
        failToTie(compilation_, *first, node);
    };
    forEachNode(source, [&](const Node &node) {
      if (!node.name)
        return;
      Uses &uses = names[node.name];
      uses.isTied = uses.inSource != nullptr;
      checkAgainst(uses.inSource, node);
    });
    size_t usedCount = 0;
    forEachNode(std::as_const(*result_), [&](const Node &node) {
      if (!node.name)
        return;
      Uses &uses = names[node.name];
      if (!uses.inSource)
        compilation_.fail(Code::BadName, node,
                          quotedName(node.name) + " is not in every alternative of the source");
      usedCount += uses.inResult ? 0 : 1;
      checkAgainst(uses.inResult, node);
    });
    if (usedCount == names.size())
      return;
    forEachNode(source, [&](const Node &node) {
      if (Uses uses = names.lookup(node.name); node.name && !uses.inResult && !uses.isTied)
        compilation_.fail(Code::BadName, node,
                          "the result never uses " + quotedName(node.name) +
                              "; use it, or match it with `srcvalue`",
                          [&](Diagnostic &diagnostic) {
                            noteLackOfName(context_.catalog, diagnostic, result_, "the result");
                          });
    });
  }

  Compilation &compilation_;
  PatternContext &context_;
  Trees sources_;
  Node *result_ = nullptr;
  llvm::SmallVector<ArbitraryChoice, 2> choices_;
  Slot ambiguity_;
};

} // namespace

CompiledPattern compilePattern(Compilation &compilation, PatternKind kind,
                               ScopeRounds scopesBefore) {
  bool isPat = kind == PatternKind::Separate;
  compilation.allowsOutputFragments = isPat;
  CompiledPattern compiled;
  compilation.scopeCount = isPat ? scopesBefore.inlining : scopesBefore.reading;
  WrittenTrees written = isPat ? readPattern(compilation) : readInstructionPattern(compilation);
  if (!isPat)
    compiled.scopeCounts.reading =
        std::exchange(compilation.scopeCount, scopesBefore.inlining) - scopesBefore.reading;
  PatternCompiler(compilation).compile(written, compiled);
  compiled.scopeCounts.inlining = compilation.scopeCount - scopesBefore.inlining;
  return compiled;
}

llvm::SmallVector<Node *, 2> compileDefaults(Compilation &compilation) {
  RecordReader fields(compilation.context().catalog, compilation.record());
  Value dag = fields.dag("DefaultOps");
  Trees trees;
  if (compilation.inherit(fields.fault()))
    return trees;
  TreeReader reader(compilation, Side::Result, compilation.record(), "DefaultOps");
  for (auto [index, value] : llvm::enumerate(dag.dagArguments())) {
    Node *root = &reader.readAt(PathStep::dagArgument(index), value, dag.dagArgumentNames()[index]);
    if (compilation.failed())
      break;
    NodeConstraints(compilation).settle(*root);
    if (Slot open = Inference(compilation, root).findAmbiguity(); open.node)
      failAmbiguous(compilation, open);
    trees.push_back(root);
  }
  return trees;
}

} // namespace tdlens
