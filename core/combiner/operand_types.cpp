#include "core/combiner/operand_types.h"

#include "llvm/ADT/EquivalenceClasses.h"

namespace tdlens::combiner {
namespace {

void forEachOperand(llvm::ArrayRef<Block *> blocks, llvm::function_ref<void(Operand &)> visit) {
  for (Block *block : blocks)
    for (Pattern &pattern : block->patterns)
      llvm::for_each(pattern.operands, visit);
}

bool shareCategory(const Operand &left, const Operand &right) {
  return left.declared && !left.declared->category.empty() &&
         left.declared->category == right.declared->category;
}

/// The order of members matters: the first matched one gives its type to the others.
void findClasses(Rule &rule) {
  llvm::EquivalenceClasses<llvm::StringRef> classes;
  for (const Pattern &pattern : llvm::concat<Pattern>(rule.match.patterns, rule.apply.patterns)) {
    llvm::StringSet<> categories;
    for (const Operand &opener : pattern.operands) {
      if (!opener.declared || !opener.declared->isGeneric() ||
          !categories.insert(opener.declared->category).second)
        continue;
      const Operand *first = nullptr;
      for (const Operand &member : pattern.operands) {
        if (!member.isNamed() || !shareCategory(opener, member))
          continue;
        first = first ? first : &member;
        classes.unionSets(first->name, member.name);
        if (first->name != member.name)
          rule.ties.push_back({&pattern, first, &member});
      }
    }
  }
  for (const auto *entry : classes)
    if (entry->isLeader())
      rule.classes.emplace_back(classes.member_begin(*entry), classes.member_end());
}

/// A matched name in the same class. A result is better than an input, which may be no register.
llvm::StringRef matchedPeerOf(const Rule &rule, llvm::StringRef name) {
  llvm::StringRef input;
  if (std::optional<uint32_t> index = rule.classOf(name)) {
    for (llvm::StringRef peer : rule.classes[*index]) {
      if (rule.match.definerOf(peer))
        return peer;
      if (input.empty() && rule.match.names.contains(peer))
        input = peer;
    }
  }
  return input;
}

void inferThrough(const Rule &rule, const Operand &named, Operand &subject) {
  if (llvm::StringRef peer = matchedPeerOf(rule, named.name); !peer.empty()) {
    subject.type = {OperandType::Kind::SameAs, nullptr, peer};
    subject.inferredThrough = &named;
  }
}

void inferNewValues(Rule &rule) {
  llvm::StringSet<> newNames;
  forEachOperand({&rule.apply}, [&](const Operand &operand) {
    if ((operand.isDef || operand.number) && !rule.match.names.contains(operand.name))
      newNames.insert(operand.name);
  });
  for (Pattern &pattern : rule.apply.patterns) {
    for (Operand &operand : pattern.operands) {
      if (!operand.type && operand.isNamed() && newNames.contains(operand.name))
        inferThrough(rule, operand, operand);
      if (operand.isNamed() || operand.isDef)
        continue;
      for (const Operand &neighbour : pattern.operands)
        if (!operand.type && neighbour.isNamed() && shareCategory(operand, neighbour))
          inferThrough(rule, neighbour, operand);
    }
  }
}

} // namespace

void spreadWrittenTypes(Review &review, llvm::ArrayRef<Block *> blocks) {
  llvm::StringMap<const Operand *> written;
  forEachOperand(blocks, [&](Operand &operand) {
    if (!operand.type)
      return;
    operand.writtenOn = &operand;
    const Operand &first = *written.try_emplace(operand.name, &operand).first->second;
    if (operand.isNamed() && first.type != operand.type)
      review
          .refuse(Code::BadCombineType, operand.path,
                  quoted("$" + operand.name) + " cannot be both " + quoted(operand.type.text()) +
                      " and " + quoted(first.type.text()))
          .note(first.path, "this makes it " + quoted(first.type.text()));
  });
  forEachOperand(blocks, [&](Operand &operand) {
    if (const Operand *first = written.lookup(operand.name);
        first && operand.isNamed() && !operand.type) {
      operand.type = first->type;
      operand.writtenOn = first;
    }
  });
}

void inferTypes(Review &review, Rule &rule) {
  spreadWrittenTypes(review, {&rule.match, &rule.apply});
  forEachOperand({&rule.match}, [&](const Operand &operand) {
    if (operand.type.kind != OperandType::Kind::SameAs)
      return;
    review
        .refuse(Code::BadCombineType, operand.writtenOn->path,
                "`GITypeOf` cannot be the type of " + quoted(operand) + ", which is matched")
        .note(operand.writtenOn == &operand ? ValuePath() : operand.path, "it is matched here");
  });
  forEachOperand({&rule.apply}, [&](const Operand &operand) {
    llvm::StringRef source = operand.type.sameAs;
    if (operand.type.kind == OperandType::Kind::SameAs && !rule.match.names.contains(source))
      review
          .refuse(Code::UnknownCombineName, operand.writtenOn->path,
                  "`GITypeOf` needs a matched operand, and " + quoted("$" + source) + " is none")
          .suggest(source, {&rule.match});
  });
  findClasses(rule);
  inferNewValues(rule);
}

std::vector<Tie> tiesBetween(const Rule &rule, llvm::StringRef start, llvm::StringRef goal) {
  // A search from the goal, so that each name's tie leads a step nearer to it.
  llvm::StringMap<Tie> onward;
  std::vector<llvm::StringRef> queue{goal};
  for (size_t next = 0; next < queue.size() && !onward.contains(start); ++next) {
    for (Tie tie : rule.ties) {
      if (tie.first->name == queue[next])
        std::swap(tie.first, tie.second);
      if (tie.second->name == queue[next] && tie.first->name != goal &&
          onward.try_emplace(tie.first->name, tie).second)
        queue.push_back(tie.first->name);
    }
  }
  std::vector<Tie> chain;
  for (auto step = onward.find(start); step != onward.end();
       step = onward.find(step->second.second->name))
    chain.push_back(step->second);
  return chain;
}

} // namespace tdlens::combiner
