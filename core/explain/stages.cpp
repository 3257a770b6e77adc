#include "core/explain/stages.h"

#include "core/patterns/constraint_words.h"
#include "core/patterns/fragments.h"
#include "core/patterns/pattern_reader.h"
#include "core/patterns/tree_reader.h"
#include "core/patterns/variants.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace tdlens {
namespace {

std::string whyNeverMatched(const Node &source) {
  return "it could never match: a DAG always has a constant such as " +
         quoted(*findMisplacedConstant(source)) + " as the last operand of a commutative node";
}

std::string numbered(llvm::StringRef noun, size_t index, size_t count) {
  return llvm::formatv("{0} {1} of {2}", noun, index + 1, count);
}

std::string titleOfAlternative(size_t index, size_t count, const char *ifAlone) {
  return count == 1 ? ifAlone : numbered("alternative", index, count);
}

/// Explains the result that was the first to lose all its types in a mode.
std::string whyNotInMode(const RecordedPattern &pattern, const Form &form, Mode mode) {
  PatternContext &context = pattern.context();
  std::optional<Narrowing> first;
  NumberedTrees trees(*form.source, pattern.result());
  for (const Node *node : trees.nodes())
    for (uint32_t result = 0; result < node->resultCount; ++result)
      for (const Narrowing &narrowing : narrowingsOf(node->history, result))
        if (listedTypes(context.typeSets, narrowing.after, mode).empty() &&
            listedTypes(context.typeSets, node->types()[result], mode).empty() &&
            (!first || narrowing.event->time < first->event->time))
          first = narrowing;
  std::string name = quoted(context.target.modes().name(mode));
  if (!first)
    return "it has no copy for " + name + ", and none for `DefaultMode` to serve instead";

  ConstraintWords words(context, mode);
  llvm::SmallVector<std::string> demands;
  Derivation derivation(context, first->holder, first->result, maskOf(mode));
  for (const Narrowing &narrowing : derivation.chainTo([&](TypeSet types) {
         return !types.isUnknown() && listedTypes(context.typeSets, types, mode).empty();
       }))
    demands.push_back(words.demandOf(narrowing));
  return "no type fits " + quoted(first->slot()) + " in " + name + ": " + llvm::join(demands, "; ");
}

std::string whyUntyped(const RecordedPattern &pattern, const Form &form, const Node &root) {
  const Node *untyped = findNode(root, [](const Node &node) {
    return llvm::any_of(node.types(), [](TypeSet types) { return types.isUnknown(); });
  });
  if (!untyped)
    return whyNotInMode(pattern, form, defaultMode);
  return "nothing gives " + quoted(*untyped) + " a type";
}

/// A variant keeps each node's past, so its operators tell whether any changed its operands.
bool isRegrouped(const Node &variant) {
  return findNode(variant, [](const Node &node) {
           return llvm::any_of(node.children(),
                               [&](const Node *child) { return child->history == node.history; });
         }) != nullptr;
}

} // namespace

std::string whyDropped(const RecordedPattern &pattern, const Form &form) {
  switch (form.drop) {
  case Drop::None:
    break;
  case Drop::Broken:
    return pattern.error() ? pattern.error()->message : "it has an error";
  case Drop::NoResult:
    return "it has no result instructions";
  case Drop::UntypedSource:
    return whyUntyped(pattern, form, *form.source);
  case Drop::UntypedResult:
    return whyUntyped(pattern, form, *pattern.result());
  case Drop::MisplacedConstant:
    return whyNeverMatched(*form.source);
  case Drop::NoMode:
    return "every hardware mode leaves some node with no type; " +
           whyNotInMode(pattern, form, defaultMode);
  }
  const WrittenPattern *cover = pattern.coverOf(form);
  if (!cover)
    return "";
  if (cover == &pattern.pattern())
    return "another form of this pattern already matches the same";
  return quoted(*cover->record) + " already matches the same, under the same predicates";
}

void Stages::add(llvm::function_ref<StagedTree()> make) {
  if (trees_.size() < limit_)
    trees_.push_back(make());
  else
    ++omitted_;
}

Compilation Stages::startAgain() {
  Compilation compilation(context_, *pattern_.pattern().record, arena_, &recorder_);
  compilation.allowsOutputFragments = pattern_.pattern().kind == PatternKind::Separate;
  return compilation;
}

std::string Stages::failureOf(const Compilation &compilation) const {
  return compilation.failed() ? recorder_.diagnostics.back().message : "";
}

void Stages::addWritten() {
  Compilation compilation = startAgain();
  const Record &record = compilation.record();
  RecordReader reader(context_.catalog, record);
  auto elementsOf = [&](FieldName field) {
    Value list = reader.optional(field);
    return list.is(ValueKind::List) ? list.elements() : llvm::ArrayRef<Value>();
  };
  auto read = [&](Side side, FieldName field, size_t index) {
    return &TreeReader(compilation, side, record, field)
                .readAt(PathStep::element(index), elementsOf(field)[index]);
  };

  const PatternContext::Fields &fields = context_.fields;
  if (pattern_.pattern().kind == PatternKind::Own) {
    for (size_t index = 0, count = elementsOf(fields.ownPattern).size(); index < count; ++index)
      add([&]() -> StagedTree {
        const Node *statement = read(Side::Source, fields.ownPattern, index);
        return {count == 1 ? "as written" : numbered("statement", index, count), statement, nullptr,
                index == 0 ? failureOf(compilation)
                           : "only an instruction's first statement is matched"};
      });
  } else if (Value dag = reader.optional(fields.source)) {
    add([&]() -> StagedTree {
      const Node &source = TreeReader(compilation, Side::Source, record, fields.source).read(dag);
      const Node *result =
          elementsOf(fields.results).empty() ? nullptr : read(Side::Result, fields.results, 0);
      return {"as written", &source, result, failureOf(compilation)};
    });
  }
  if (!trees_.empty() && trees_.front().dropped.empty() && pattern_.allForms().empty())
    trees_.front().dropped = "a fragment in it has no alternatives";
}

void Stages::addInlined() {
  Compilation compilation = startAgain();
  WrittenTrees written = pattern_.pattern().kind == PatternKind::Own
                             ? readInstructionPattern(compilation)
                             : readPattern(compilation);
  if (compilation.failed() || !written.source)
    return;
  Trees sources = inlineFragments(compilation, written.source);
  Trees results = written.result ? inlineFragments(compilation, written.result) : Trees();
  for (size_t index = 0; index < sources.size(); ++index)
    add([&]() -> StagedTree {
      return {titleOfAlternative(index, sources.size(), "fragments inlined"), sources[index],
              results.empty() ? nullptr : results.front(), failureOf(compilation)};
    });
}

void Stages::addInferred() {
  llvm::ArrayRef<Form> alternatives =
      pattern_.allForms().take_until([](const Form &form) { return form.isVariant; });
  for (size_t index = 0; index < alternatives.size(); ++index)
    add([&]() -> StagedTree {
      const Form &form = alternatives[index];
      return {titleOfAlternative(index, alternatives.size(), "inferred"), form.source,
              pattern_.result(), whyDropped(pattern_, form), &form};
    });
}

void Stages::addVariants() {
  for (const Form &form : pattern_.allForms())
    if (form.isComplete() || form.isVariant)
      add([&]() -> StagedTree {
        const char *reordering =
            isRegrouped(*form.source) ? "commuted or reassociated" : "commuted";
        return {form.isVariant ? reordering : "original order", form.source, pattern_.result(),
                whyDropped(pattern_, form), &form};
      });
  if (pattern_.error())
    return;
  for (const RejectedVariant &rejected : pattern_.recorder().rejectedVariants)
    add([&]() -> StagedTree {
      std::string reason = "it matches just what an earlier order does";
      if (!rejected.isRepeat)
        reason = whyNeverMatched(*rejected.root);
      return {quoted(writtenLabelOf(*rejected.root)) + " reordered", rejected.root, nullptr,
              reason};
    });
}

void Stages::addPerMode() {
  const HardwareModes &modes = context_.target.modes();
  llvm::ArrayRef<const Form *> forms = pattern_.forms();
  for (size_t index = 0; index < forms.size(); ++index) {
    const Form &form = *forms[index];
    for (Mode mode = 0; mode < modes.size() && form.isComplete(); ++mode)
      add([&]() -> StagedTree {
        std::string title = modes.name(mode).str();
        if (forms.size() > 1)
          title += ", " + numbered("form", index, forms.size());
        bool exists = (form.modes & maskOf(mode)) != 0;
        return {
            title, form.source, pattern_.result(), exists ? "" : whyNotInMode(pattern_, form, mode),
            &form, mode};
      });
  }
}

} // namespace tdlens
