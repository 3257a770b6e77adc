#include "core/workspace/types/type_users.h"

#include "core/patterns/derivation.h"
#include "core/workspace/pattern_uses_of.h"
#include "core/workspace/places.h"

#include "llvm/Support/FormatVariadic.h"

namespace tdlens {
namespace {

/// The properties that give a node operands or results which its profile leaves out.
struct HiddenValue {
  llvm::StringLiteral property;
  llvm::StringLiteral type;
  const char *words;
};
constexpr std::array<HiddenValue, 4> hiddenValues = {{
    {"SDNPHasChain", "Other", "chain"},
    {"SDNPInGlue", "Glue", "glue in"},
    {"SDNPOptInGlue", "Glue", "optional glue in"},
    {"SDNPOutGlue", "Glue", "glue out"},
}};

/// `position` counts results and then operands.
void mentionPosition(size_t position, size_t resultCount, llvm::StringRef prefix,
                     llvm::function_ref<void(const llvm::Twine &)> onMention) {
  if (position >= resultCount)
    onMention(prefix + "operand " + llvm::Twine(position - resultCount));
  else if (resultCount == 1)
    onMention(prefix + "result");
  else
    onMention(prefix + "result " + llvm::Twine(position));
}

} // namespace

TypeUsers::TypeUsers(Workspace::State &state)
    : state_(state), context_(state.patterns().context()) {}

reply::NamePage TypeUsers::page(Role role, ValueTypeId type, ModeMask modes, PageRange range) {
  choose(type, modes);
  struct User {
    const Record *record;
    uint32_t patternCount;
  };
  std::vector<User> users, onlyDeclaring;
  for (const Record *record : candidates(role)) {
    bool isMentioned = false;
    if (uint32_t count = patternCounts_.lookup(record))
      users.push_back({record, count});
    else
      findMentions(*record, [&](const llvm::Twine &) { isMentioned = true; });
    if (isMentioned)
      onlyDeclaring.push_back({record, 0});
  }
  llvm::sort(users, [](const User &left, const User &right) {
    return std::pair(right.patternCount, left.record->index()) <
           std::pair(left.patternCount, right.record->index());
  });
  llvm::append_range(users, onlyDeclaring);

  auto kind = role == Role::Instruction ? reply::NameKind::Instruction : reply::NameKind::Record;
  return pageOfLinks(users.size(), range, [&](uint32_t entry) {
    const Record &record = *users[entry].record;
    return reply::Name{kind, record.name().str(), noteOn(record)};
  });
}

void TypeUsers::choose(ValueTypeId type, ModeMask modes) {
  if (type_ == type && modes_ == modes)
    return;
  type_ = type;
  modes_ = modes;
  patternCounts_ = patternUsesOf(state_).countsByHead(type, modes);
  verdicts_.clear();
}

std::vector<const Record *> TypeUsers::candidates(Role role) const {
  // No instruction is read unless the target has a register class.
  if (role == Role::Instruction && context_.instructions.all().empty())
    return {};
  std::vector<const Record *> records = context_.catalog.inOrder(role);
  // A record that is a fragment too is inlined, whatever else it is.
  llvm::erase_if(
      records, [&](const Record *record) { return context_.catalog.is(*record, Role::Fragment); });
  return records;
}

std::string TypeUsers::noteOn(const Record &record) {
  std::string mentions;
  findMentions(record, [&](const llvm::Twine &part) {
    mentions += (mentions.empty() ? "" : ", ") + part.str();
  });
  uint32_t count = patternCounts_.lookup(&record);
  if (count == 0)
    return onOneLine(mentions);
  return llvm::formatv("in {0:N} pattern{1}{2}{3}", count, count == 1 ? "" : "s",
                       mentions.empty() ? "" : " · ", onOneLine(mentions));
}

void TypeUsers::findMentions(const Record &record, MentionListener onMention) {
  const Symbol &symbol = context_.symbols.head(record);
  if (symbol.is(SymbolKind::Operator))
    findMentions(symbol.as<OperatorSymbol>(), onMention);
  else if (symbol.is(SymbolKind::Intrinsic))
    findMentions(symbol.as<IntrinsicSymbol>(), onMention);
  else if (symbol.is(SymbolKind::Instruction))
    findMentions(symbol.as<InstructionSymbol>(), onMention);
}

void TypeUsers::findMentions(const OperatorSymbol &symbol, MentionListener onMention) {
  for (const TypeConstraint &constraint : symbol.profile.constraints)
    if (isIn(constraint.given))
      mentionPosition(constraint.subject, symbol.resultCount,
                      constraint.rule == TypeRule::ElementOf ? "elements of " : "", onMention);
  llvm::StringRef type = context_.target.valueTypes()[*type_].name;
  for (const HiddenValue &hidden : hiddenValues)
    if (hidden.type == type)
      for (Value property : RecordReader(context_.catalog, *symbol.record).records("Properties"))
        if (property.asRecord()->name() == hidden.property)
          onMention(hidden.words);
}

void TypeUsers::findMentions(const IntrinsicSymbol &symbol, MentionListener onMention) {
  for (auto [position, types] : llvm::enumerate(symbol.signature))
    if (isIn(types))
      mentionPosition(position, symbol.resultCount, "", onMention);
  if (symbol.intrinsic->hasChain && type_ == context_.target.valueTypes().known().other)
    onMention("chain");
}

void TypeUsers::findMentions(const InstructionSymbol &symbol, MentionListener onMention) {
  const Instruction &instruction = *symbol.instruction;
  auto hasType = [&](const OperandSymbol *operand) { return isIn(operand->types); };
  for (auto [operand, entry] : llvm::zip(instruction.operandList->operands, symbol.signature))
    if (hasType(entry.whole) || llvm::any_of(entry.parts, hasType))
      onMention("$" + operand.name.string());
  if (isIn(symbol.implicitResult))
    onMention("implicit " + instruction.firstImplicitDef->name());
}

bool TypeUsers::isIn(TypeSet set) {
  if (set.index() >= verdicts_.size())
    verdicts_.resize(set.index() + 1);
  std::optional<bool> &verdict = verdicts_[set.index()];
  if (!verdict) {
    verdict = false;
    for (Mode mode = 0; mode < context_.target.modes().size(); ++mode)
      if ((modes_ & maskOf(mode)) != 0 &&
          llvm::is_contained(listedTypes(context_.typeSets, set, mode), type_))
        verdict = true;
  }
  return *verdict;
}

} // namespace tdlens
