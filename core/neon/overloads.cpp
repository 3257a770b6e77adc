#include "core/neon/overloads.h"

#include "core/records/hints.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace tdlens::neon {
namespace {

struct Request {
  llvm::ArrayRef<Node> operands;
  llvm::StringRef mangled;

  bool allowsName(const Intrinsic &candidate) const {
    return mangled.empty() || candidate.name == mangled;
  }

  /// How far a candidate is from fitting.
  size_t distanceTo(const Intrinsic &candidate) const {
    llvm::ArrayRef<CType> parameters = candidate.parameters();
    size_t distance = allowsName(candidate) ? 0 : operands.size() + 2;
    if (parameters.size() != operands.size())
      return distance + operands.size() + 1;
    for (auto [parameter, operand] : llvm::zip(parameters, operands))
      distance += parameter != *operand.type ? 1 : 0;
    return distance;
  }

  std::string verdictOn(const Intrinsic &candidate) const {
    llvm::ArrayRef<CType> parameters = candidate.parameters();
    if (!allowsName(candidate))
      return llvm::formatv("is not named `{0}`", mangled);
    if (parameters.size() != operands.size())
      return llvm::formatv("takes {0} operand{1}, not {2}", parameters.size(),
                           parameters.size() == 1 ? "" : "s", operands.size());
    std::vector<std::string> needs;
    for (auto [index, parameter, operand] : llvm::enumerate(parameters, operands))
      if (parameter != *operand.type)
        needs.push_back(
            llvm::formatv("`{0}` as operand {1}, not `{2}`", parameter, index + 1, *operand.type));
    return needs.empty() ? "fits" : "needs " + llvm::join(needs, ", and ");
  }

  std::string typeList() const {
    std::vector<std::string> names;
    for (const Node &operand : operands)
      names.push_back(operand.type->name());
    return "(" + llvm::join(names, ", ") + ")";
  }
};

/// The nearest come first.
void noteCandidates(Problem &problem, const Request &request,
                    llvm::ArrayRef<const Intrinsic *> candidates) {
  constexpr size_t mostListed = 32;
  std::vector<std::pair<size_t, size_t>> ranking;
  for (auto [index, candidate] : llvm::enumerate(candidates))
    ranking.emplace_back(request.distanceTo(*candidate), index);
  llvm::sort(ranking);
  for (auto [distance, index] : llvm::ArrayRef(ranking).take_front(mostListed)) {
    const Intrinsic &candidate = *candidates[index];
    problem.note(
        candidate.definition->site(candidate.base),
        llvm::formatv("candidate `{0}` {1}", candidate.name, request.verdictOn(candidate)));
  }
  if (candidates.size() > mostListed)
    problem.note({}, llvm::formatv("and {0} more", candidates.size() - mostListed));
}

} // namespace

void Overloads::add(const Definition &definition) {
  Family &family = families_[definition.name];
  llvm::append_range(family.members, definition.intrinsics);
  family.hasBrokenDefinition |= definition.isBroken;
}

const Intrinsic *Overloads::resolve(Cursor &cursor, Node &call, llvm::StringRef name,
                                    llvm::StringRef mangled) const {
  auto found = families_.find(name);
  if (found == families_.end()) {
    failUnknown(cursor, call, name);
    return nullptr;
  }
  const Family &family = found->second;
  Request request{call.operands, mangled};
  cursor.search(family.members.size());
  llvm::SmallVector<const Intrinsic *, 2> fitting;
  for (const Intrinsic *candidate : family.members)
    if (request.allowsName(*candidate) && request.distanceTo(*candidate) == 0)
      fitting.push_back(candidate);
  if (family.hasBrokenDefinition) {
    cursor.failInSilence();
    return nullptr;
  }
  if (fitting.size() == 1)
    return fitting.front();

  Problem *problem = cursor.fail(call, Code::NeonNoOverload, cursor.here(),
                                 llvm::formatv("{0} overload of `{1}` takes `{2}`",
                                               fitting.empty() ? "no" : "more than one", name,
                                               request.typeList()));
  if (!problem)
    return nullptr;
  if (!fitting.empty()) {
    noteCandidates(*problem, request, fitting);
    return nullptr;
  }
  problem->missingCallee = name;
  for (const Node &operand : call.operands)
    cursor.noteType(*problem, operand);
  noteCandidates(*problem, request, family.members);
  return nullptr;
}

void Overloads::failUnknown(Cursor &cursor, Node &call, llvm::StringRef name) const {
  Problem *problem = cursor.fail(call, Code::NeonNoOverload, cursor.argument(0),
                                 llvm::formatv("no intrinsic is named `{0}`", name));
  if (!problem)
    return;
  problem->missingCallee = name;
  cursor.search(families_.size());
  NearestName nearest(name);
  for (const auto &[known, family] : families_)
    nearest.consider(known);
  if (!nearest.best().empty())
    problem->message += llvm::formatv("; did you mean `{0}`?", nearest.best());
}

} // namespace tdlens::neon
