#include "core/workspace/combines/queries.h"

#include "core/workspace/combines/rule_detail.h"
#include "core/workspace/edits.h"
#include "core/workspace/link_pages.h"
#include "core/workspace/state.h"

namespace tdlens {
namespace {

bool mentions(const combiner::Block &block, const Record &opcode) {
  return llvm::any_of(block.patterns, [&](const combiner::Pattern &pattern) {
    auto isIt = [&](const combiner::Opcode *each) { return each->instruction == &opcode; };
    auto hasIt = [&](const combiner::Block &alternative) { return mentions(alternative, opcode); };
    return pattern.head == &opcode || llvm::any_of(pattern.opcodes, isIt) ||
           (pattern.fragment && llvm::any_of(pattern.fragment->alternatives, hasIt));
  });
}

/// What tells a rule from its neighbours: the opcodes of its root.
std::string noteOn(CombineIndex &index, const Record &record) {
  combiner::CompiledRule compiled = combiner::compileRule(index.context, record);
  std::vector<llvm::StringRef> words;
  if (compiled.fault)
    words.emplace_back("broken");
  if (!index.uses.contains(record.name()))
    words.emplace_back("unused");
  for (const combiner::Program &program : compiled.programs) {
    const combiner::Opcode &opcode = *program.opcode;
    llvm::StringRef name = (opcode.intrinsic ? opcode.intrinsic : opcode.instruction)->name();
    if (!llvm::is_contained(words, name))
      words.push_back(name);
  }
  return llvm::join(words, " · ");
}

} // namespace

std::vector<reply::CombineGroup> CombineQueries::combineGroups() {
  constexpr size_t mostGroups = 2000;
  std::vector<reply::CombineGroup> outline;
  for (const combiner::Contents &contents : state().derived<CombineIndex>().combiners)
    for (const combiner::Contents::Group &group : contents.groups)
      if (outline.size() < mostGroups)
        outline.push_back({group.record->name().str(), group.depth, group.ruleCount});
  return outline;
}

reply::NamePage CombineQueries::listCombineRules(const std::string &filter,
                                                 const std::string &selected, uint32_t offset,
                                                 uint32_t limit) {
  auto &index = state().derived<CombineIndex>();
  Catalog &catalog = index.context.catalog();
  std::vector<const Record *> rules = index.rules;
  std::vector<const Record *> opcodes;
  std::vector<llvm::StringRef> partsOfName;
  llvm::SmallVector<llvm::StringRef> words;
  llvm::SplitString(filter, words);
  for (llvm::StringRef word : words) {
    bool isGroup = word.consume_front("in:");
    const Record *record = catalog.records().findDef(word);
    if (isGroup)
      rules = llvm::is_contained(index.groups, record)
                  ? combiner::contentsOf(catalog, *record).rules
                  : std::vector<const Record *>();
    else if (record &&
             (catalog.is(*record, Role::Instruction) || catalog.is(*record, Role::Intrinsic)))
      opcodes.push_back(record);
    else
      partsOfName.push_back(word);
  }
  for (const Record *opcode : opcodes)
    llvm::erase_if(rules, [&](const Record *record) {
      combiner::CompiledRule compiled = combiner::compileRule(index.context, *record);
      return !mentions(compiled.rule.match, *opcode) && !mentions(compiled.rule.apply, *opcode);
    });

  std::vector<llvm::StringRef> names;
  names.reserve(rules.size());
  for (const Record *rule : rules)
    names.push_back(rule->name());
  return pageOfMatches(names, llvm::join(partsOfName, " "), selected, {offset, limit},
                       [&](uint32_t entry) {
                         return reply::Name{reply::NameKind::CombineRule, names[entry].str(),
                                            noteOn(index, *rules[entry])};
                       });
}

std::vector<std::string> CombineQueries::combineRulesAt(const std::string &file, uint32_t line,
                                                        uint32_t column) {
  constexpr size_t mostRules = 200;
  const SourceFile *source = state().description.sources().find(file);
  if (!source || !state().description.records().findClass("GICombineRule"))
    return {};
  uint32_t offset = source->offsetOf({line, column});
  auto isAround = [&](const Expansion *each) {
    return each->reference && each->span().contains(offset);
  };
  std::vector<std::string> names;
  for (const Record *rule : state().derived<CombineIndex>().rules)
    if (names.size() < mostRules &&
        (wholeTextOf(*rule).contains(offset) || llvm::any_of(rule->expansions(), isAround)))
      names.push_back(rule->name().str());
  return names;
}

std::optional<reply::CombineRule> CombineQueries::combineRule(const std::string &name,
                                                              uint32_t form) {
  const RecordTable &records = state().description.records();
  const Record *record = records.findDef(name);
  if (!record || !record->isA(records.findClass("GICombineRule")))
    return std::nullopt;
  return describeCombineRule(state().derived<CombineIndex>(), *record, form);
}

std::optional<reply::CombineRule> CombineQueries::previewCombineRule(const std::string &file,
                                                                     const std::string &text,
                                                                     const std::string &selected,
                                                                     uint32_t form) {
  const Class *base = state().description.records().findClass("GICombineRule");
  std::optional<reply::CombineRule> rule;
  lookAtEdit(
      state(), {file, text, selected}, [&](const Record &record) { return record.isA(base); },
      [&](const Record *shown) {
        if (shown)
          rule = describeCombineRule(state().derived<CombineIndex>(), *shown, form);
      });
  return rule;
}

} // namespace tdlens
