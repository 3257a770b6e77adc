// What `tdlens combines` prints. It builds no patterns and no registers.

#include "core/combiner/groups.h"
#include "core/combiner/rule_printer.h"
#include "core/target/instructions.h"
#include "core/workspace/combines/problem_list.h"
#include "core/workspace/combines/queries.h"
#include "core/workspace/combines/rule_detail.h"
#include "core/workspace/places.h"
#include "core/workspace/state.h"

namespace tdlens {
namespace {

/// `llvm-tblgen` needs one target, and reads all of its instructions before any rule.
void checkTarget(Catalog &catalog) {
  std::vector<const Record *> targets = catalog.inOrder(Role::Target);
  if (targets.size() != 1)
    catalog.report(&catalog.fault(Code::NoTarget,
                                  targets.empty() ? catalog.start() : targets[1]->span(),
                                  "exactly one record must derive from `Target`"));
  Instructions(catalog).readFrom(0);
}

const Record *findCombiner(Catalog &catalog, llvm::StringRef name) {
  const RecordTable &records = catalog.records();
  if (const Record *record = records.findDef(name))
    return record;
  std::vector<std::string> known;
  for (const Record *each : records.defsOf(records.findClass("GICombiner")))
    known.push_back(quoted(*each));
  catalog.report(&catalog.fault(Code::UnknownName, {},
                                "there is no combiner " + quoted(name) + "; the input has " +
                                    (known.empty() ? "none" : llvm::join(known, ", "))));
  return nullptr;
}

reply::PrintedCombineRule describe(const Record &owner, uint32_t id,
                                   const combiner::CompiledRule &compiled) {
  const combiner::Rule &rule = compiled.rule;
  reply::PrintedCombineRule printed{
      owner.name().str(), id, rule.record->name().str(), classesOf(rule), {}};
  for (const combiner::Program &program : compiled.programs) {
    printed.programs.push_back(
        {rule.labelOf(program.permutation), program.opcode->instruction->name().str(), {}});
    for (const combiner::Step &step : program.steps)
      printed.programs.back().steps.push_back(replyFor(step, id));
  }
  return printed;
}

} // namespace

std::vector<reply::Diagnostic> CombineQueries::printCombiners(const std::string &names, bool json,
                                                              llvm::raw_ostream &out) {
  const SourceSet &sources = state().description.sources();
  combiner::Context context(state().description.records(), sources);
  Catalog &catalog = context.catalog();
  checkTarget(catalog);

  CombineProblemList problems;
  std::string text;
  llvm::raw_string_ostream dump(text);
  std::vector<reply::PrintedCombineRule> described;
  bool isRefused = false;
  for (llvm::StringRef name : llvm::split(names, ',')) {
    const Record *owner = findCombiner(catalog, name);
    combiner::Contents contents =
        owner ? combiner::contentsOf(catalog, *owner) : combiner::Contents();
    for (Fault problem : contents.problems) {
      problems.add(*problem);
      isRefused |= severityOf(problem->code) == Severity::Error;
    }
    for (uint32_t id = 0; id < contents.rules.size() && !problems.isFull(); ++id) {
      combiner::CompiledRule compiled = combiner::compileRule(context, *contents.rules[id]);
      problems.add(compiled);
      isRefused |= (json ? compiled.fault != nullptr : !compiled.isParsed) || problems.isFull();
      if (json && !isRefused)
        described.push_back(describe(*owner, id, compiled));
      else if (!isRefused)
        combiner::printRule(compiled.rule, id, dump);
    }
  }
  for (Fault fault : catalog.reported())
    problems.add(*fault);
  isRefused |= !catalog.reported().empty();

  std::vector<reply::Diagnostic> diagnostics;
  for (const Diagnostic &problem : problems.all) {
    reply::Diagnostic &added = diagnostics.emplace_back(replyFor(sources, problem));
    if (isRefused || added.severity != reply::Severity::Error)
      continue;
    added.severity = reply::Severity::Warning;
    added.notes.push_back(
        {"the rule can be parsed, but this is an error when it is emitted", {}, {}});
  }
  if (!isRefused)
    out << (json ? reply::toJson(described) + "\n" : text);
  return diagnostics;
}

} // namespace tdlens
