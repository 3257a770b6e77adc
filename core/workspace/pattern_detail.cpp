#include "core/workspace/pattern_detail.h"

#include "core/explain/cast_fixes.h"
#include "core/patterns/node_origins.h"
#include "core/patterns/pattern_copies.h"
#include "core/syntax/tree.h"
#include "core/workspace/pattern_list.h"
#include "core/workspace/places.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/bit.h"

namespace tdlens {
namespace {

reply::NodeKind kindOf(const Symbol &symbol) {
  using reply::NodeKind;
  switch (symbol.kind) {
  case SymbolKind::Integer:
  case SymbolKind::ConstantVector:
    return NodeKind::Immediate;
  case SymbolKind::Variable:
  case SymbolKind::Parameter:
    return NodeKind::Variable;
  case SymbolKind::ValueType:
    return NodeKind::ValueType;
  case SymbolKind::RegisterClass:
  case SymbolKind::RegisterClassByMode:
  case SymbolKind::RegisterOperand:
  case SymbolKind::Register:
  case SymbolKind::NoRegister:
    return NodeKind::Register;
  case SymbolKind::ComplexLeaf:
  case SymbolKind::ComplexPattern:
    return NodeKind::ComplexPattern;
  case SymbolKind::Operand:
    return NodeKind::Operand;
  case SymbolKind::Operator:
  case SymbolKind::Fragment:
    return NodeKind::Operator;
  case SymbolKind::Intrinsic:
    return NodeKind::Intrinsic;
  case SymbolKind::Instruction:
    return NodeKind::Instruction;
  case SymbolKind::Transform:
    return NodeKind::Transform;
  default:
    return NodeKind::Other;
  }
}

reply::OriginRole roleOf(NodeOrigin::Kind kind) {
  using reply::OriginRole;
  constexpr std::array roles = {OriginRole::Node, OriginRole::Value, OriginRole::Cast,
                                OriginRole::Fragment};
  return roles[static_cast<size_t>(kind)];
}

reply::TypeFamily familyOf(const MachineType &type) {
  using reply::TypeFamily;
  if (type.isInteger)
    return type.isVector ? TypeFamily::IntegerVector : TypeFamily::Integer;
  if (type.isFloat)
    return type.isVector ? TypeFamily::FloatVector : TypeFamily::Float;
  bool isPointer = type.isCapability || type.wildcard == Wildcard::IntegerPointer ||
                   type.wildcard == Wildcard::CapabilityPointer;
  return isPointer ? TypeFamily::Pointer : TypeFamily::Other;
}

std::string onOneLine(llvm::StringRef text) {
  llvm::SmallVector<llvm::StringRef> words;
  llvm::SplitString(text, words);
  std::string line = llvm::join(words, " ");
  constexpr size_t longest = 80;
  if (line.size() <= longest)
    return line;
  // A cut inside a character would leave bytes that are not UTF-8.
  size_t end = longest;
  while (end > 0 && (static_cast<uint8_t>(line[end]) & 0xC0) == 0x80)
    --end;
  return line.substr(0, end) + "…";
}

class DetailWriter {
public:
  DetailWriter(Backend &backend, const SourceSet &sources)
      : catalog_(backend.catalog()), context_(backend.patterns().context()), sources_(sources) {}

  reply::PatternForm describe(const WrittenPattern &pattern, const Form &form, const Node *result) {
    reply::PatternForm described;
    described.source = describe(*form.source, form.modes);
    if (result)
      described.result = describe(*result, form.modes);
    appendPlain(*form.source, described.text);
    described.variant = form.isVariant;
    Mode mode = form.copies == 0 ? defaultMode : llvm::countr_zero(form.copies);
    described.complexity = complexityOf(context_, {&pattern, &form, mode});
    for (Mode each = 0; each < context_.target.modes().size(); ++each)
      if ((form.modes & maskOf(each)) != 0)
        described.modes.push_back(context_.target.modes().name(each).str());
    return described;
  }

  std::vector<reply::Predicate> predicatesOf(const WrittenPattern &pattern) const {
    std::vector<reply::Predicate> predicates;
    if (!pattern.predicates.is(ValueKind::List))
      return predicates;
    for (Value element : pattern.predicates.elements()) {
      if (const Record *record = element.asRecord()) {
        Value condition = RecordReader(catalog_, *record).optional(context_.fields.condition);
        predicates.push_back({record->name().str(),
                              condition.is(ValueKind::String) ? condition.string().str() : "",
                              placeOf(sources_, record->span())});
      }
    }
    return predicates;
  }

  std::vector<reply::Expansion> expansionsOf(const Record &record) const {
    std::vector<reply::Expansion> expansions;
    for (const Expansion *expansion : record.expansions()) {
      const syntax::Statement &statement = *expansion->statement;
      std::string text;
      if (statement.kind == syntax::StatementKind::Foreach) {
        text = onOneLine(("foreach " + statement.name + " = " + expansion->value.text()).str());
      } else if (expansion->reference) {
        bool isDefm = statement.kind == syntax::StatementKind::Defm;
        llvm::StringRef name = statement.value ? sources_.textOf(statement.value->span) : "";
        text = onOneLine(((isDefm ? "defm " + name : "multiclass " + statement.name) + " : " +
                          expansion->reference->text)
                             .str());
      }
      if (!text.empty())
        expansions.push_back({std::move(text), placeOf(sources_, expansion->span())});
    }
    return expansions;
  }

private:
  reply::TreeNode describe(const Node &node, ModeMask liveModes) {
    reply::TreeNode described;
    described.kind = kindOf(*node.symbol);
    described.label = labelOf(node);
    if (node.name)
      described.name = node.name.string();
    for (const Mark *mark : unwind(node.predicates))
      described.predicates.push_back(mark->fragment->record->name().str());
    if (node.transform)
      described.transform = node.transform->record->name();
    for (TypeSet types : node.types())
      described.results.push_back(describe(types, liveModes));
    described.origins = originsOf(node);
    if (node.symbol->record)
      described.definition = placeOf(sources_, node.symbol->record->span());
    for (const Node *child : node.children())
      described.children.push_back(describe(*child, liveModes));
    return described;
  }

  std::vector<reply::ModeTypes> describe(TypeSet set, ModeMask liveModes) const {
    std::vector<reply::ModeTypes> groups;
    if (set.isUnknown())
      return groups;
    const ModalTypes &entries = context_.typeSets.entries(set);
    llvm::SmallVector<llvm::ArrayRef<ValueTypeId>> listed;
    for (Mode mode = 0; mode < context_.target.modes().size(); ++mode) {
      llvm::ArrayRef<ValueTypeId> types;
      if (entries.hasDefault() || entries.find(mode) || (liveModes & maskOf(mode)) != 0)
        types = entries.in(mode);
      size_t group = llvm::find(listed, types) - listed.begin();
      if (group == listed.size()) {
        listed.push_back(types);
        groups.emplace_back();
        for (ValueTypeId id : types) {
          const MachineType &type = context_.target.valueTypes()[id];
          groups.back().types.push_back({type.name.str(), familyOf(type)});
        }
      }
      groups[group].modes.push_back(context_.target.modes().name(mode).str());
    }
    return groups;
  }

  /// Forms share most of their nodes, and tracing is slow.
  const std::vector<reply::Origin> &originsOf(const Node &node) {
    auto [entry, isNew] = origins_.try_emplace(node.history);
    if (isNew)
      for (auto [kind, span] : tdlens::originsOf(catalog_, node.history))
        entry->second.push_back(
            {roleOf(kind), placeOf(sources_, span), onOneLine(sources_.textOf(span))});
    return entry->second;
  }

  Catalog &catalog_;
  const PatternContext &context_;
  const SourceSet &sources_;
  llvm::DenseMap<const Event *, std::vector<reply::Origin>> origins_;
};

} // namespace

reply::PatternDetail describePattern(Backend &backend, const SourceSet &sources,
                                     const WrittenPattern &pattern) {
  PatternSet &set = backend.patterns();
  DetailWriter writer(backend, sources);
  reply::PatternDetail detail;
  detail.row = PatternList(backend, sources).row(pattern);
  detail.predicates = writer.predicatesOf(pattern);
  detail.expansions = writer.expansionsOf(*pattern.record);

  std::unique_ptr<Recording> recording = set.record(pattern);
  for (auto [index, form] : llvm::enumerate(recording->compiled.forms))
    if (index >= pattern.forms.size() || !set.shadows().coverOf(pattern.forms[index]))
      detail.forms.push_back(writer.describe(pattern, form, recording->compiled.result));
  for (Diagnostic diagnostic : recording->recorder.diagnostics) {
    if (diagnostic.code == Code::AmbiguousType)
      diagnostic.fixes = findCastFixes(set, sources, pattern);
    detail.diagnostics.push_back(replyFor(sources, diagnostic));
  }
  for (const InstructionFlags::Problem &problem : set.flags().problems())
    if (problem.record == pattern.record)
      detail.diagnostics.push_back(replyFor(sources, problem.diagnostic));
  return detail;
}

} // namespace tdlens
