#include "core/workspace/combines/rule_detail.h"

#include "core/combiner/limits.h"
#include "core/combiner/operand_orders.h"
#include "core/syntax/tree.h"
#include "core/workspace/combines/problem_list.h"
#include "core/workspace/combines/type_reasons.h"
#include "core/workspace/places.h"

namespace tdlens {
namespace {

using combiner::Operand;
using combiner::Part;
using combiner::Pattern;
using Kind = Pattern::Kind;

reply::CombineNodeKind kindOf(const Pattern &pattern) {
  using reply::CombineNodeKind;
  switch (pattern.kind) {
  case Kind::Instruction:
    return pattern.opcode().intrinsic ? CombineNodeKind::Intrinsic : CombineNodeKind::Instruction;
  case Kind::AnyOpcode:
    return CombineNodeKind::AnyOpcode;
  case Kind::Fragment:
    return CombineNodeKind::Fragment;
  case Kind::Code:
    return CombineNodeKind::Code;
  default:
    return CombineNodeKind::Builtin;
  }
}

std::vector<reply::Name> recordsIn(const Pattern &pattern) {
  std::vector<reply::Name> names;
  for (const combiner::Opcode *opcode : pattern.opcodes)
    if (!opcode->intrinsic)
      names.push_back({reply::NameKind::Instruction, opcode->instruction->name().str(), {}});
  if (names.empty() && pattern.head)
    names.push_back({reply::NameKind::Record, pattern.head->name().str(), {}});
  return names;
}

std::vector<std::string> wordsFor(const combiner::Flags &flags) {
  std::vector<std::string> words;
  words.reserve(flags.copied.size() + flags.set.size() + flags.cleared.size());
  for (llvm::StringRef name : flags.copied)
    words.push_back("$" + name.str());
  for (llvm::StringRef name : flags.set)
    words.push_back(name.substr(name.rfind(':') + 1).str());
  for (llvm::StringRef name : flags.cleared)
    words.push_back("not " + name.substr(name.rfind(':') + 1).str());
  return words;
}

class RuleDescriber {
public:
  RuleDescriber(CombineIndex &index, const Record &record)
      : index_(index), catalog_(index.context.catalog()),
        compiled_(combiner::compileRule(index.context, record)), rule_(compiled_.rule) {}

  reply::CombineRule run(uint32_t form) {
    describeRecord();
    listForms();
    reply_.form = std::min<size_t>(form, reply_.forms.size() - 1);
    const combiner::Program *program = compiled_.fault ? nullptr : &compiled_.programs[reply_.form];
    uint32_t permutation = program ? program->permutation : reply_.form;

    listParts(permutation);
    for (auto [position, part] : llvm::enumerate(parts_))
      reply_.nodes.push_back(describe(part, position < matchedCount_));
    if (program) {
      addOrders(permutation);
      addProgram(*program);
    }
    return std::move(reply_);
  }

private:
  void describeRecord() {
    const Record &record = *rule_.record;
    reply_.name = record.name();
    reply_.place = placeOf(catalog_.sources(), wholeTextOf(record));
    reply_.uses = index_.uses.lookup(record.name());
    auto isThis = [&](Value member) { return combiner::isDef(member, record.name()); };
    for (const Record *group : index_.groups)
      if (!catalog_.isA(*group, "GICombiner") &&
          llvm::any_of(combiner::membersOf(catalog_.records(), *group).elements(), isThis))
        reply_.groups.push_back(group->name().str());
    if (Value listed = RecordReader(catalog_, record).optional("Predicates");
        listed.is(ValueKind::List))
      for (Value each : listed.elements())
        if (each.asRecord())
          reply_.predicates.push_back({reply::NameKind::Record, each.asRecord()->name().str(), {}});
    for (const combiner::MatchData &data : rule_.matchData)
      reply_.matchData.push_back((data.type + " $" + data.name).str());
    reply_.classes = classesOf(rule_);
    CombineProblemList problems;
    problems.add(compiled_, index_.isIdle(record));
    for (const Diagnostic &problem : problems.all)
      reply_.diagnostics.push_back(replyFor(catalog_.sources(), problem));
  }

  void listForms() {
    for (const combiner::Program &program : compiled_.programs)
      reply_.forms.push_back(titleOf(program.permutation, program.opcode));
    for (uint32_t each = 0; compiled_.fault && each < rule_.permutationCount; ++each)
      reply_.forms.push_back(titleOf(each, nullptr));
  }

  std::string titleOf(uint32_t permutation, const combiner::Opcode *root) const {
    std::vector<std::string> choices;
    if (root)
      choices.push_back((root->intrinsic ? root->intrinsic : root->instruction)->name().str());
    for (const Pattern &use : rule_.match.patterns)
      if (use.fragment && use.fragment->alternatives.size() > 1)
        choices.push_back(use.head->name().str() + " #" +
                          std::to_string(alternativeOf(use, permutation) + 1));
    return llvm::join(choices, ", ");
  }

  void listParts(uint32_t permutation) {
    for (const Pattern &pattern : rule_.match.patterns) {
      llvm::ArrayRef<Pattern> inlined;
      if (pattern.fragment && !pattern.fragment->alternatives.empty())
        inlined = pattern.fragment->alternatives[alternativeOf(pattern, permutation)].patterns;
      if (inlined.empty() || parts_.size() + inlined.size() > limits::combinePatterns) {
        parts_.push_back({&pattern});
        continue;
      }
      for (const Pattern &inner : inlined)
        parts_.push_back({&inner, &pattern});
    }
    matchedCount_ = parts_.size();
    for (const Pattern &pattern : rule_.apply.patterns)
      parts_.push_back({&pattern});
  }

  std::optional<uint32_t> nodeOf(Part part) const {
    for (auto [position, each] : llvm::enumerate(parts_))
      if (each.pattern == part.pattern && each.use == part.use)
        return position;
    return std::nullopt;
  }

  bool isRoot(Part part) const {
    if (!part.use || part.use != rule_.root)
      return !part.use &&
             (part.pattern == rule_.root || llvm::is_contained(rule_.replacements, part.pattern));
    const combiner::Fragment &fragment = *part.use->fragment;
    return fragment.root && !part.pattern->defs().empty() &&
           part.pattern->defs().front().name == fragment.parameters[*fragment.root].name;
  }

  bool holdsFault(Span span) const {
    return compiled_.fault && span.contains(compiled_.fault->span.begin);
  }

  reply::CombineNode describe(Part part, bool isMatched) const {
    const Pattern &pattern = *part.pattern;
    reply::CombineNode node;
    node.kind = kindOf(pattern);
    node.isMatched = isMatched;
    node.isRoot = isRoot(part);
    node.label = pattern.head ? pattern.head->name().str() : onOneLine(pattern.code);
    node.name = pattern.isNamedInText ? pattern.name : "";
    node.records = recordsIn(pattern);
    node.fragment = part.use ? part.use->head->name() : "";
    if (pattern.flags)
      node.flags = wordsFor(*pattern.flags);
    node.code = pattern.code;
    Span span = catalog_.locate(pattern.path);
    node.place = placeOf(catalog_.sources(), span);
    node.isFaulty = holdsFault(span);
    for (const Operand &operand : pattern.operands)
      node.operands.push_back(describeOperand(part.at(operand), isMatched));
    return node;
  }

  reply::CombineOperand describeOperand(Part part, bool isMatched) const {
    const Operand &actual = part.actual();
    reply::CombineOperand operand;
    operand.text = actual.isNamed() || actual.number ? actual.text() : "?";
    operand.value = part.valueName();
    operand.isResult = part.operand->isDef;
    operand.type = actual.type.text();
    operand.isInferred = actual.inferredThrough != nullptr;
    operand.typeClass = rule_.classOf(operand.isInferred ? actual.type.sameAs : operand.value);
    Span span = catalog_.locate(part.operand->path);
    operand.place = placeOf(catalog_.sources(), span);
    operand.isFaulty = holdsFault(span);
    operand.why = explainOperandType(catalog_, rule_, part, isMatched,
                                     [&](Part other) { return nodeOf(other); });
    return operand;
  }

  /// Only `wip_match_opcode` has more forms than permutations, and it has no operands to order.
  void addOrders(uint32_t permutation) {
    for (combiner::OperandOrder &order : combiner::operandOrders(compiled_.shapes, permutation))
      if (std::optional<uint32_t> node = nodeOf(order.instruction))
        reply_.nodes[*node].order = {std::move(order.written), std::move(order.swapped),
                                     order.swappedIn};
  }

  void addProgram(const combiner::Program &program) {
    uint32_t id = reply_.uses.empty() ? 0 : reply_.uses.front().id;
    for (const combiner::Step &step : program.steps) {
      reply::ExplainedCombineStep &added = reply_.program.emplace_back();
      added.step = replyFor(step, id);
      added.meaning = step.meaning();
      added.node = nodeOf(step.part);
      if (added.node && step.part.operand)
        added.operand = step.part.operand - step.part.pattern->operands.data();
    }
  }

  CombineIndex &index_;
  Catalog &catalog_;
  combiner::CompiledRule compiled_;
  const combiner::Rule &rule_;
  std::vector<Part> parts_;
  size_t matchedCount_ = 0;
  reply::CombineRule reply_;
};

} // namespace

reply::CombineRule describeCombineRule(CombineIndex &index, const Record &record, uint32_t form) {
  return RuleDescriber(index, record).run(form);
}

reply::CombineStep replyFor(const combiner::Step &step, uint32_t ruleId) {
  reply::CombineStep result{step.opcode().str(), {}, step.code};
  for (auto [index, argument] : llvm::enumerate(step.arguments))
    result.arguments.push_back({step.nameOfArgument(index).str(), argument.text});
  if (step.kind == combiner::StepKind::CheckEnabled)
    result.arguments.push_back({step.nameOfArgument(0).str(),
                                "GICXXPred_Simple_IsRule" + std::to_string(ruleId) + "Enabled"});
  return result;
}

std::vector<std::vector<std::string>> classesOf(const combiner::Rule &rule) {
  std::vector<std::vector<std::string>> classes;
  classes.reserve(rule.classes.size());
  for (const std::vector<llvm::StringRef> &members : rule.classes)
    classes.emplace_back(members.begin(), members.end());
  return classes;
}

Span wholeTextOf(const Record &record) {
  return record.statement() ? record.statement()->span : record.span();
}

} // namespace tdlens
